import type {Words} from '../../../schemas/languages/catalogues/en.ts'
import {IN_ENGLISH} from '../../../schemas/languages/locale.ts'
import {directionOf} from '../../../schemas/languages/names.ts'
import {htmlHeaders} from './headers.ts'

/** A page that needs nothing from the store. `body` is HTML. */
export function plainPage(status: number, heading: string, body: string, language = 'en') {
  const title = escapeMarkup(heading)
  const html = `<!doctype html>
<html lang="${language}" dir="${directionOf(language)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<body style="max-width:32rem;margin:12vh auto;padding:1.5rem;font:1.125rem/1.5 system-ui">
<main><h1>${title}</h1>${body}</main>
</html>`
  const policy = "default-src 'none'; style-src-attr 'unsafe-inline'; form-action 'self'"
  return new Response(html, {
    status,
    headers: {...htmlHeaders(policy), 'cache-control': 'no-store'},
  })
}

export const escapeMarkup = (text: string) =>
  text.replace(/[<>&'"]/g, (character) => `&#${character.charCodeAt(0)};`)

function failureAt({problems, blog: {failure}}: Words, path = '', blog?: string) {
  if (path === blog) return failure
  return blog && path.startsWith(`${blog}/`) ? problems.postFailed : problems.pageFailed
}

/** For when a page cannot be made and no copy is kept. Never a 404: the page may well exist. */
export const unavailable = ({words, language} = IN_ENGLISH, path?: string, blog?: string) =>
  plainPage(
    503,
    words.problems.unavailable,
    `<p>${escapeMarkup(failureAt(words, path, blog))}</p>`,
    language,
  )
