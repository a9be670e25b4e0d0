import {APPOINTMENT_FIELD} from '../../../schemas/booking/defaults.ts'
import type {Offer} from '../../../schemas/booking/offer.ts'
import type {PickerSetup} from '../../../schemas/booking/picker.ts'
import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {
  FormCard,
  FormEnd,
  FormFoot,
  FormStart,
  StepTitle,
  SubmitButton,
} from '../../ui/forms/form-parts.tsx'
import {Questions} from '../../ui/forms/questions.tsx'
import {SlotPicker} from '../../ui/forms/slot-picker.tsx'
import {WHEN_UNSENT} from '../../ui/forms/unsent.ts'
import {useForm, type LiveFormProps} from '../../ui/forms/use-form.ts'
import {island} from '../../ui/islands/island.tsx'
import {foreign, useWords} from '../../ui/language/reading.ts'
import {ItemTitle} from '../../ui/primitives/heading.tsx'
import {StepNumber} from '../../ui/primitives/step-number.ts'

type Props = LiveFormProps &
  Pick<SectionProps['consultationForm'], 'formTitle' | 'buttonLabel' | 'buttonNote'> & {
    picker: PickerSetup
    kind?: Pick<Offer, 'id' | 'length' | 'place' | 'writtenIn'>
  }

function Form({formTitle, buttonLabel, buttonNote, picker, kind, ...props}: Props) {
  const {form, formProps} = useForm(props)
  const words = useWords('calendar')
  // The date and the time come first.
  const [date, time, ...questions] = props.spec.questions
  return (
    <FormCard {...formProps}>
      <FormStart {...props} />
      {kind && <input type="hidden" name={APPOINTMENT_FIELD} value={kind.id} />}
      {formTitle && <ItemTitle>{formTitle}</ItemTitle>}
      {kind && (
        <p>
          {kind.length}
          {kind.place && <span {...foreign(kind.writtenIn)}> · {kind.place}</span>}
        </p>
      )}
      <fieldset>
        <StepTitle>
          <StepNumber>1</StepNumber> {words.pickTime}
        </StepTitle>
        <SlotPicker form={form} picker={picker} labels={[date?.label ?? '', time?.label ?? '']} />
      </fieldset>
      <fieldset>
        <StepTitle>
          <StepNumber>2</StepNumber> {words.aboutYou}
        </StepTitle>
        <div {...foreign(kind?.writtenIn)}>
          <Questions form={form} questions={questions} />
        </div>
      </fieldset>
      <FormFoot>
        {buttonNote && <small>{buttonNote}</small>}
        <SubmitButton form={form} label={buttonLabel} busy="submitting" />
      </FormFoot>
      <FormEnd form={form} of={props} />
    </FormCard>
  )
}

export const LiveForm = island(Form, {...WHEN_UNSENT, words: ['calendar', 'faults', 'form']})
