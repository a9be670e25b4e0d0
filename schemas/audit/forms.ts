import {readQuestions, type KeyedQuestion} from '../forms/read-questions.ts'
import {findingAt, type Finding} from './finding.ts'
import type {Site} from './site.ts'

/** All but its words. */
const rulesOf = ({label: _label, help: _help, missing: _missing, ...rest}: KeyedQuestion) =>
  JSON.stringify({
    ...rest,
    // Each language may have its options in its own order.
    options: rest.options?.map(({value}, at) => `${rest.optionKeys[at]} ${value}`).toSorted(),
    optionKeys: undefined,
    when: rest.when && [rest.when.name, rest.when.values.toSorted()],
  })

function differences(own: KeyedQuestion[], original: KeyedQuestion[]) {
  const twinIn = (list: KeyedQuestion[], {key}: KeyedQuestion) =>
    list.find((each) => each.key === key)
  return [
    ...original.flatMap((each) => (twinIn(own, each) ? [] : `It lacks “${each.label}”.`)),
    ...own.flatMap((each) => {
      const twin = twinIn(original, each)
      if (!twin) return `The original has no “${each.label}”.`
      return rulesOf(twin) === rulesOf(each) ? [] : `“${each.label}” has other options or rules.`
    }),
  ]
}

/** Recipients are chosen by the keys of fields and options, which a translation must share. */
export const unlikeForms = (site: Site): Finding[] =>
  site.ofType('form').flatMap((form) => {
    const original = site.versions.originalOf(form)
    if (!original) return []
    const [own, theirs] = [readQuestions(form.fields), readQuestions(original.fields)]
    const found = differences(own.questions, theirs.questions)
    return found.length > 0 ? findingAt(form, 'fields', found.join(' ')) : []
  })
