import type {PickerSetup} from '../booking/picker.ts'
import type {TextBlock} from '../values/resolved.ts'
import type {FormChoices, FormType} from './rules.ts'

export interface Choice {
  value: string
  label: string
}

/** What a form section receives from the form and booking settings. It holds no date. */
export interface FormSetup extends PickerSetup {
  projectTypes: Choice[]
  budgets: Choice[]
  privacyNote: TextBlock[]
  /** The note's language, if that is not the reader's. */
  privacyNoteIn?: string
  success: Record<FormType, {title: string; text: string}>
}

export const choicesIn = ({
  projectTypes,
  budgets,
  times,
}: Omit<FormSetup, 'privacyNote'>): FormChoices => ({
  projectType: projectTypes.map(({value}) => value),
  budget: budgets.map(({value}) => value),
  preferredTime: times,
})
