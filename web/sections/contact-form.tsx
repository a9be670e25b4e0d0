import {use} from 'react'
import {FORM_FIELDS} from '../../schemas/forms/rules.ts'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {Fields, NameAndEmail, TextArea, TextField} from '../ui/forms/field.tsx'
import {FormLayout} from '../ui/forms/form-layout.tsx'
import {FormCard, FormEnd, FormFoot, SubmitButton} from '../ui/forms/form-parts.tsx'
import {useForm} from '../ui/forms/use-form.ts'
import {ItemTitle, OpensPage} from '../ui/primitives/heading.tsx'
import {Stage} from '../ui/primitives/stage.tsx'

const rules = FORM_FIELDS.contact

export function ContactForm(section: SectionProps['contactForm']) {
  const {form, formProps} = useForm('contact', section)
  const opensPage = use(OpensPage)
  return (
    <FormLayout section={section}>
      <FormCard {...formProps}>
        {section.formTitle && <ItemTitle>{section.formTitle}</ItemTitle>}
        <Fields>
          <NameAndEmail form={form} rules={rules} />
          <div style={{gridColumn: '1 / -1'}}>
            <TextField form={form} name="subject" rule={rules.subject} />
          </div>
          <TextArea form={form} name="message" rule={rules.message} rows={5} />
        </Fields>
        <FormFoot>
          <SubmitButton form={form} label={section.buttonLabel} busyLabel="Sending..." />
        </FormFoot>
        <FormEnd form={form} formType="contact" section={section} />
      </FormCard>
      {section.image && (
        <div style={{maxWidth: '26rem'}}>
          <Stage picture={section.image} sunlit eager={opensPage} />
        </div>
      )}
    </FormLayout>
  )
}
