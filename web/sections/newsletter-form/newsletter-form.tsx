import {newsletterForm} from '../../../schemas/forms/standard-forms.ts'
import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {FormLayout} from '../../ui/forms/form-layout.tsx'
import {useLiveFormProps} from '../../ui/forms/use-live-form-props.tsx'
import {useAllWords} from '../../ui/view-context.ts'
import {LiveForm} from './live-form.tsx'

export function NewsletterForm(section: SectionProps['newsletterForm']) {
  const {buttonLabel} = section
  const props = useLiveFormProps(section, newsletterForm(section.setup, useAllWords()))
  return (
    <FormLayout section={section}>
      <LiveForm {...props} {...{buttonLabel}} />
    </FormLayout>
  )
}
