import {FORM_FIELDS} from '../../../schemas/forms/rules.ts'
import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {Fields, NameAndEmail, TextArea, TextField} from '../../ui/forms/field.tsx'
import {FormCard, FormEnd, FormFoot, SubmitButton} from '../../ui/forms/form-parts.tsx'
import {WHEN_UNSENT} from '../../ui/forms/unsent.ts'
import {useForm, type LiveFormProps} from '../../ui/forms/use-form.ts'
import {island} from '../../ui/islands/island.tsx'
import {ItemTitle} from '../../ui/primitives/heading.tsx'

const rules = FORM_FIELDS.contact

type Props = LiveFormProps & Pick<SectionProps['contactForm'], 'formTitle' | 'buttonLabel'>

function Form({formTitle, buttonLabel, ...props}: Props) {
  const {form, formProps} = useForm('contact', props)
  return (
    <FormCard {...formProps}>
      {formTitle && <ItemTitle>{formTitle}</ItemTitle>}
      <Fields>
        <NameAndEmail form={form} rules={rules} />
        <div style={{gridColumn: '1 / -1'}}>
          <TextField form={form} name="subject" rule={rules.subject} />
        </div>
        <TextArea form={form} name="message" rule={rules.message} rows={5} />
      </Fields>
      <FormFoot>
        <SubmitButton form={form} label={buttonLabel} />
      </FormFoot>
      <FormEnd form={form} formType="contact" of={props} />
    </FormCard>
  )
}

export const LiveForm = island(Form, {...WHEN_UNSENT, words: ['faults', 'fields', 'form']})
