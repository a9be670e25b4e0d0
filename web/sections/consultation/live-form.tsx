import {styled} from 'styled-components'
import {FORM_FIELDS} from '../../../schemas/forms/rules.ts'
import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {Fields, NameAndEmail, SelectField, TextArea, TextField} from '../../ui/forms/field.tsx'
import {FormCard, FormEnd, FormFoot, SubmitButton} from '../../ui/forms/form-parts.tsx'
import {SlotPicker} from '../../ui/forms/slot-picker.tsx'
import {WHEN_UNSENT} from '../../ui/forms/unsent.ts'
import {useForm, type LiveFormProps} from '../../ui/forms/use-form.ts'
import {island} from '../../ui/islands/island.tsx'
import {useWords} from '../../ui/language/reading.ts'
import {ItemTitle} from '../../ui/primitives/heading.tsx'
import {StepNumber} from '../../ui/primitives/step-number.ts'

const Step = styled.legend`
  display: flex;
  align-items: center;
  gap: 0.75rem;
  width: 100%;
  margin-bottom: 1.25rem;
  font-weight: 600;

  &::after {
    content: '';
    flex: 1;
    border-top: 1px solid var(--line);
  }
`

const rules = FORM_FIELDS.consultation

type Props = LiveFormProps &
  Pick<SectionProps['consultationForm'], 'formTitle' | 'buttonLabel' | 'buttonNote'>

function Form({formTitle, buttonLabel, buttonNote, ...props}: Props) {
  const {form, formProps} = useForm('consultation', props)
  const {setup} = props
  const words = useWords('calendar')
  return (
    <FormCard {...formProps}>
      {formTitle && <ItemTitle>{formTitle}</ItemTitle>}
      <fieldset>
        <Step>
          <StepNumber>1</StepNumber> {words.pickTime}
        </Step>
        <SlotPicker form={form} picker={setup} />
      </fieldset>
      <fieldset>
        <Step>
          <StepNumber>2</StepNumber> {words.aboutYou}
        </Step>
        <Fields>
          <NameAndEmail form={form} rules={rules} />
          <TextField form={form} name="phone" rule={rules.phone} type="tel" autoComplete="tel" />
          <TextField form={form} name="company" rule={rules.company} autoComplete="organization" />
          <SelectField
            form={form}
            name="projectType"
            rule={rules.projectType}
            choices={setup.projectTypes}
          />
          <SelectField form={form} name="budget" rule={rules.budget} choices={setup.budgets} />
          <TextArea form={form} name="message" rule={rules.message} rows={4} />
        </Fields>
      </fieldset>
      <FormFoot>
        {buttonNote && <small>{buttonNote}</small>}
        <SubmitButton form={form} label={buttonLabel} busy="submitting" />
      </FormFoot>
      <FormEnd form={form} formType="consultation" of={props} />
    </FormCard>
  )
}

export const LiveForm = island(Form, {
  ...WHEN_UNSENT,
  words: ['calendar', 'faults', 'fields', 'form'],
})
