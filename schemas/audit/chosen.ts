import {chosenAppointment} from '../objects/chosen-appointment.ts'
import {chosenForm} from '../objects/form-setup.ts'

/** The references without whose target a section is left out, and what each names. */
export const NEEDED: Partial<Record<string, string>> = {
  [chosenForm.name]: 'form',
  [chosenAppointment.name]: 'kind of appointment',
}
