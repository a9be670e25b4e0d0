import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {FormLayout} from '../../ui/forms/form-layout.tsx'
import {useLiveFormProps} from '../../ui/forms/use-live-form-props.tsx'
import {LiveForm} from './live-form.tsx'

export function NewsletterForm(section: SectionProps['newsletterForm']) {
  const {buttonLabel} = section
  return (
    <FormLayout section={section}>
      <LiveForm {...useLiveFormProps(section)} {...{buttonLabel}} />
    </FormLayout>
  )
}
