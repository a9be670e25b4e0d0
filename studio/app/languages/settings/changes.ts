// What staff can do to the list of languages. None of it rewrites a document.
import {languageProblem, tagOf, type Languages} from '../../../../schemas/languages/languages.ts'
import {languageName} from '../../../../schemas/languages/names.ts'

export type ChangeKind = 'add' | 'correct' | 'makeDefault' | 'remove'

export interface Change {
  kind: ChangeKind
  language: string
}

export function changed(before: Languages, {kind, language}: Change): Languages {
  const {offered, original} = before
  const others = offered.filter((each) => each !== language)
  const lists = {
    add: [...others, language],
    correct: offered.map((each) => (each === original ? language : each)),
    makeDefault: [language, ...others],
    remove: others,
  }
  const [first = offered[0], ...rest] = lists[kind]
  return {
    ...before,
    offered: [first, ...rest],
    original: kind === 'correct' ? language : original,
    isListed: true,
  }
}

/** As Site settings hold them. */
export const storedOf = ({offered, original}: Languages) => ({
  codes: offered,
  ...(original !== offered[0] && {original}),
})

/** Why a typed code cannot join the list, if it cannot. */
export function problemWith(code: string, {offered}: Languages) {
  const tag = tagOf(code)
  const isListed = tag && offered.includes(tag)
  return languageProblem(code) ?? (isListed ? `${languageName(tag)} is listed already.` : undefined)
}
