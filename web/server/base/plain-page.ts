import {htmlHeaders} from './headers.ts'

/** A page that needs nothing from the store. `title` and `body` are HTML. */
export function plainPage(status: number, title: string, body: string) {
  const html = `<!doctype html>
<html lang="en">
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

function failureAt(path = '', blog?: string) {
  if (path === blog) return 'Failed to load blog posts. Please try again later.'
  return blog && path.startsWith(`${blog}/`)
    ? 'Failed to load the blog post. Please try again later.'
    : 'This page could not be loaded. Please try again shortly.'
}

/** For when a page cannot be made and no copy is kept. Never a 404: the page may well exist. */
export const unavailable = (path?: string, blog?: string) =>
  plainPage(503, 'Back in a moment', `<p>${failureAt(path, blog)}</p>`)
