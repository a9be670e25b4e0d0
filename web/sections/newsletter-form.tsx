import {styled} from 'styled-components'
import {FORM_FIELDS} from '../../schemas/forms/rules.ts'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {TextField} from '../ui/forms/field.tsx'
import {FormLayout} from '../ui/forms/form-layout.tsx'
import {FormCard, FormEnd, FormFoot, SubmitButton} from '../ui/forms/form-parts.tsx'
import {useForm} from '../ui/forms/use-form.ts'
import {TABLET_UP} from '../ui/theme/screens.ts'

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

export function NewsletterForm(section: SectionProps['newsletterForm']) {
  const {form, formProps} = useForm('newsletter', section)
  return (
    <FormLayout section={section}>
      <FormCard {...formProps} style={{alignSelf: 'center', gap: '1.25rem'}}>
        <Row>
          <TextField
            form={form}
            name="email"
            rule={FORM_FIELDS.newsletter.email}
            type="email"
            autoComplete="email"
          />
          <SubmitButton form={form} label={section.buttonLabel} busyLabel="Sending..." />
        </Row>
        <FormEnd form={form} formType="newsletter" section={section} />
      </FormCard>
    </FormLayout>
  )
}
