import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {FormLayout} from '../../ui/forms/form-layout.tsx'
import {useLiveFormProps} from '../../ui/forms/use-live-form-props.tsx'
import {Aside} from './aside.tsx'
import {LiveForm} from './live-form.tsx'

export function ConsultationForm(section: SectionProps['consultationForm']) {
  const {formTitle, buttonLabel, buttonNote} = section
  return (
    <FormLayout section={section}>
      <LiveForm {...useLiveFormProps(section)} {...{formTitle, buttonLabel, buttonNote}} />
      <Aside {...section} />
    </FormLayout>
  )
}
