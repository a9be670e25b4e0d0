import {slugify} from './paths.ts'

/** A portfolio's tabs link back to it, so it has an anchor even when none is set. */
export const PORTFOLIO_ANCHOR = 'work'

/** All Projects shows this many, then a link that goes on from the next. */
export const FIRST_PROJECTS = 9

/** The id of one of a legal text's clauses: its title, or its number where that is taken. */
export function clauseId(titles: string[], index: number): string {
  const slugs = titles.map(slugify)
  const slug = slugs[index]
  return `clause-${slug && slugs.indexOf(slug) === index ? slug : index + 1}`
}

/** A legal page's Print button, to which the address of a PDF that cannot be drawn leads. */
export const PRINT_ANCHOR = 'print-this-page'
