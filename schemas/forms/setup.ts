import type {PickerSetup} from '../booking/picker.ts'
import type {TextBlock} from '../values/resolved.ts'
import type {Choice, FormSpec} from './spec.ts'

/** What a form section receives from the form and booking settings. It holds no date. */
export interface FormSetup extends PickerSetup {
  projectTypes: Choice[]
  budgets: Choice[]
  privacyNote: TextBlock[]
  /** The note's language, if that is not the reader's. */
  privacyNoteIn?: string
  success: Record<'contact' | 'consultation' | 'newsletter', FormSpec['success']>
}
