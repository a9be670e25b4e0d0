import {createHash} from 'node:crypto'
import {html, raw} from 'hono/html'
import type {ContentfulStatusCode} from 'hono/utils/http-status'
import type {LakeContext} from '../http/context.ts'
import {styles} from './styles.ts'

export interface Field {
  name: string
  label: string
  type: 'text' | 'email' | 'password'
  autocomplete: string
  value?: string
  hint?: string
  readonly?: boolean
}

export type FieldErrors = Record<string, string | undefined>

export interface Page {
  title: string
  lead: string
  form?: {fields: Field[]; button: string; errors: FieldErrors}
  command?: string
  footnote?: string
  link?: {href: string; text: string}
}

const STYLE_HASH = createHash('sha256').update(styles).digest('base64')
const HEADERS = {
  'content-security-policy': `default-src 'none'; style-src 'sha256-${STYLE_HASH}'; img-src data:; form-action 'self'; frame-ancestors 'none'; base-uri 'none'`,
  // Under `no-referrer`, a browser would post the form with `Origin: null`.
  'referrer-policy': 'same-origin',
  'cache-control': 'no-store',
}

const LEAVES = raw(
  '<svg viewBox="0 0 400 400" preserveAspectRatio="xMaxYMax meet" aria-hidden="true">' +
    '<circle cx="250" cy="140" r="105" fill="#f7e65e"/>' +
    '<path d="M200 400V330A200 200 0 0 1 400 130V200A200 200 0 0 1 200 400Z" fill="#116c47"/>' +
    '<path d="M200 400A170 170 0 0 1 30 230V205A170 170 0 0 1 200 375Z" fill="#3f9a6c"/>' +
    '<path d="M200 400L400 130V200A200 200 0 0 1 200 400Z" fill="#0b5237"/></svg>',
)

function renderField(field: Field, error: string | undefined, isFocused: boolean) {
  const {name, label, type, autocomplete, value = '', hint} = field
  const note = error ?? hint
  return html`<div>
    <label for="${name}">${label}</label>
    <input
      id="${name}"
      name="${name}"
      type="${type}"
      autocomplete="${autocomplete}"
      value="${value}"
      required
      ${field.readonly && 'readonly'}
      ${isFocused && 'autofocus'}
      ${error && raw('aria-invalid="true"')}
      ${note && html`aria-describedby="${name}-note"`}
    />
    ${note && html`<p id="${name}-note" ${raw(error ? 'class="error" role="alert"' : 'class="hint"')}>${note}</p>`}
  </div>`
}

/** With no `action`, the form posts to its own address, which holds the link's token or the way back. */
function renderForm({fields, button, errors}: NonNullable<Page['form']>) {
  const focused = fields.find(({name}) => errors[name]) ?? fields.find(({value}) => !value)
  return html`<form method="post" novalidate>
    ${fields.map((field) => renderField(field, errors[field.name], field === focused))}
    <button>${button}</button>
  </form>`
}

export function sendPage(c: LakeContext, page: Page, status: ContentfulStatusCode = 200) {
  const {title, lead, form, command, footnote, link} = page
  const document = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <link rel="icon" href="data:," />
        <title>${title} · Pagewright</title>
        ${raw(`<style>${styles}</style>`)}
      </head>
      <body>
        <header>
          ${LEAVES}
          <p>Pagewright</p>
        </header>
        <main>
          <h1>${title}</h1>
          <p>${lead}</p>
          ${command && html`<p><code>${command}</code></p>`} ${form && renderForm(form)}
          ${footnote && html`<p class="footnote">${footnote}</p>`}
          ${link && html`<p class="footnote"><a href="${link.href}">${link.text}</a></p>`}
        </main>
      </body>
    </html>`
  return c.html(document, status, HEADERS)
}
