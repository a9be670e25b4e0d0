import {consultationForm} from '../../../schemas/forms/standard-forms.ts'
import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {FormLayout} from '../../ui/forms/form-layout.tsx'
import {useLiveFormProps} from '../../ui/forms/use-live-form-props.tsx'
import {useAllWords} from '../../ui/view-context.ts'
import {Aside} from './aside.tsx'
import {LiveForm} from './live-form.tsx'

export function ConsultationForm(section: SectionProps['consultationForm']) {
  const {formTitle, buttonLabel, buttonNote, setup, appointment} = section
  const offer = appointment?.offer
  const {times, timeLabels, zoneName, week} = setup
  const words = useAllWords()
  const props = useLiveFormProps(section, offer?.spec ?? consultationForm(setup, words))
  if (appointment && !offer) return null
  return (
    <FormLayout section={section}>
      <LiveForm
        {...props}
        {...{buttonLabel, buttonNote}}
        formTitle={formTitle ?? offer?.title}
        kind={
          offer && {
            id: offer.id,
            length: offer.length,
            place: offer.place,
            writtenIn: offer.writtenIn,
          }
        }
        picker={offer?.picker ?? {times, timeLabels, zoneName, week}}
      />
      <Aside {...section} />
    </FormLayout>
  )
}
