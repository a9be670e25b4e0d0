import type {Choice} from '../../../../schemas/forms/spec.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'

export const CHOICES_QUERY = `*[_id == "${SINGLETON_IDS.formSettings}"][0] {projectTypes, budgets}`

export type StoredChoices = Record<string, Choice[] | null> | null

export const choicesOf = (stored: StoredChoices) =>
  Object.values(stored ?? {}).flatMap((list) => list ?? [])
