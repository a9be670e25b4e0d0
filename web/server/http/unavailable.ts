import {htmlHeaders} from './headers.ts'

const HTML = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Back in a moment</title>
<body style="max-width:32rem;margin:20vh auto;padding:1.5rem;font:1.125rem/1.5 system-ui">
<main><h1>Back in a moment</h1><p>This page could not be loaded. Please try again shortly.</p></main>
</html>`

/** For when a page cannot be made and no copy is kept. Never a 404: the page may well exist. */
export const unavailable = () =>
  new Response(HTML, {
    status: 503,
    headers: {
      ...htmlHeaders("default-src 'none'; style-src-attr 'unsafe-inline'"),
      'cache-control': 'no-store',
      'retry-after': '5',
    },
  })
