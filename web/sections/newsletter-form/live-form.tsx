import {styled} from 'styled-components'
import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {Field} from '../../ui/forms/field.tsx'
import {FormCard, FormEnd, FormFoot, FormStart, SubmitButton} from '../../ui/forms/form-parts.tsx'
import {WHEN_UNSENT} from '../../ui/forms/unsent.ts'
import {useForm, type LiveFormProps} from '../../ui/forms/use-form.ts'
import {island} from '../../ui/islands/island.tsx'
import {TABLET_UP} from '../../ui/theme/screens.ts'

const Row = styled(FormFoot)`
  align-items: start;

  > :first-child {
    flex: 1 1 14rem;
  }

  input {
    min-height: 3.375rem;
  }

  ${TABLET_UP} {
    > button {
      margin-top: 1.78rem;
    }
  }
`

type Props = LiveFormProps & Pick<SectionProps['newsletterForm'], 'buttonLabel'>

function Form({buttonLabel, ...props}: Props) {
  const {form, formProps} = useForm(props)
  return (
    <FormCard {...formProps} style={{alignSelf: 'center', gap: '1.25rem'}}>
      <FormStart {...props} />
      <Row>
        {props.spec.questions.map((question) => (
          <Field key={question.name} form={form} question={question} />
        ))}
        <SubmitButton form={form} label={buttonLabel} />
      </Row>
      <FormEnd form={form} of={props} />
    </FormCard>
  )
}

export const LiveForm = island(Form, {...WHEN_UNSENT, words: ['faults', 'form']})
