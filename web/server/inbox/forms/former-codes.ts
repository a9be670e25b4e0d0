import type {Question} from '../../../../schemas/forms/spec.ts'
import type {UnknownRecord} from '../../../../schemas/rules/records.ts'

// The first release offered these where no form settings are stored, so a caller may still send them.
const FORMER: Partial<Record<string, string[]>> = {
  projectType: [
    'web-development',
    'app-development',
    'ai-integration',
    'seo-marketing',
    'software-development',
  ],
  budget: ['less-5k', '5k-10k', '10k-25k', '25k-50k', '50k-plus'],
}

/** Adds only the codes that were sent, so that a refusal never suggests one. */
export const withFormerCodes = (questions: Question[], input: UnknownRecord) =>
  questions.map((question) => {
    const value = FORMER[question.name]?.find((code) => code === input[question.name])
    return value
      ? {...question, options: [...(question.options ?? []), {value, label: value}]}
      : question
  })
