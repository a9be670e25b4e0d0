import {givenFileDocument} from '../../../schemas/forms/private-files.ts'
import type {SeedDocument} from './documents.ts'

/** What the form or translation with this id gives. `name` is a file in the starter's `files` folder. */
export const givenFile = (form: string, name: string): SeedDocument =>
  givenFileDocument(form, {name})
