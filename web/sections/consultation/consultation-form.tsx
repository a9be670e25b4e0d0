import {styled} from 'styled-components'
import {FORM_FIELDS} from '../../../schemas/forms/rules.ts'
import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {Fields, NameAndEmail, SelectField, TextArea, TextField} from '../../ui/forms/field.tsx'
import {FormLayout} from '../../ui/forms/form-layout.tsx'
import {FormCard, FormEnd, FormFoot, SubmitButton} from '../../ui/forms/form-parts.tsx'
import {SlotPicker} from '../../ui/forms/slot-picker.tsx'
import {useForm} from '../../ui/forms/use-form.ts'
import {ItemTitle} from '../../ui/primitives/heading.tsx'
import {StepNumber} from '../../ui/primitives/step-number.ts'
import {Aside} from './aside.tsx'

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

export function ConsultationForm(section: SectionProps['consultationForm']) {
  const {form, formProps} = useForm('consultation', section)
  const {setup} = section
  return (
    <FormLayout section={section}>
      <FormCard {...formProps}>
        {section.formTitle && <ItemTitle>{section.formTitle}</ItemTitle>}
        <fieldset>
          <Step>
            <StepNumber>1</StepNumber> Pick a time
          </Step>
          <SlotPicker form={form} times={setup.times} zoneName={setup.zoneName} />
        </fieldset>
        <fieldset>
          <Step>
            <StepNumber>2</StepNumber> Tell us about you
          </Step>
          <Fields>
            <NameAndEmail form={form} rules={rules} />
            <TextField form={form} name="phone" rule={rules.phone} type="tel" autoComplete="tel" />
            <TextField
              form={form}
              name="company"
              rule={rules.company}
              autoComplete="organization"
            />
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
          {section.buttonNote && <small>{section.buttonNote}</small>}
          <SubmitButton form={form} label={section.buttonLabel} busyLabel="Submitting..." />
        </FormFoot>
        <FormEnd form={form} formType="consultation" section={section} />
      </FormCard>
      <Aside {...section} />
    </FormLayout>
  )
}
