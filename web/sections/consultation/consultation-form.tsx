import {consultationForm} from '../../../schemas/forms/standard-forms.ts'
import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {FormLayout} from '../../ui/forms/form-layout.tsx'
import {useLiveFormProps} from '../../ui/forms/use-live-form-props.tsx'
import {useAllWords} from '../../ui/view-context.ts'
import {Aside} from './aside.tsx'
import {LiveForm} from './live-form.tsx'

export function ConsultationForm(section: SectionProps['consultationForm']) {
  const {formTitle, buttonLabel, buttonNote, setup} = section
  const {times, timeLabels, zoneName, week} = setup
  const props = useLiveFormProps(section, consultationForm(setup, useAllWords()))
  return (
    <FormLayout section={section}>
      <LiveForm
        {...props}
        {...{formTitle, buttonLabel, buttonNote}}
        picker={{times, timeLabels, zoneName, week}}
      />
      <Aside {...section} />
    </FormLayout>
  )
}
