import type {FormChoices} from '../../../../schemas/forms/rules.ts'
import type {UnknownRecord} from '../../../../schemas/rules/records.ts'

// Version 0.1.0 offered these where no form settings are stored, so a caller may still send them.
const PROJECT_TYPES = [
  'web-development',
  'app-development',
  'ai-integration',
  'seo-marketing',
  'software-development',
]
const BUDGETS = ['less-5k', '5k-10k', '10k-25k', '25k-50k', '50k-plus']

/** Adds only the codes that were sent, so that a refusal never suggests one. */
export const withFormerCodes = (choices: FormChoices, input: UnknownRecord): FormChoices => ({
  ...choices,
  projectType: [
    ...choices.projectType,
    ...PROJECT_TYPES.filter((code) => code === input.projectType),
  ],
  budget: [...choices.budget, ...BUDGETS.filter((code) => code === input.budget)],
})
