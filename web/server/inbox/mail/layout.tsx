import {LinkifyIt} from 'linkify-it'
import {Fragment, type ReactNode} from 'react'
import {renderToStaticMarkup} from 'react-dom/server'
import type {Letter} from './letter.ts'

export const textOf = ({text, details = [], action}: Letter, company: string) =>
  [
    text,
    details.map(({label, value}) => `${label}: ${value}`).join('\n'),
    action && `${action.label}: ${action.href}`,
    `-- \n${company}`,
  ]
    .filter(Boolean)
    .join('\n\n')

// Mail programs ignore style sheets and custom properties. No colour here belongs to a brand.
const page = {maxWidth: 560, margin: '0 auto', padding: 24, font: '16px/1.5 system-ui, sans-serif'}
const cell = {padding: '8px 16px 8px 0', borderTop: '1px solid #ddd', verticalAlign: 'top'}
const button = {
  display: 'inline-block',
  padding: '12px 20px',
  borderRadius: 8,
  background: '#1c1c1c',
  color: '#fff',
  textDecoration: 'none',
}

const linkify = new LinkifyIt({fuzzyLink: false})

function withLinks(line: string): ReactNode[] {
  const links = linkify.match(line) ?? []
  return [
    ...links.flatMap(({index, url, raw}, turn) => [
      line.slice(links[turn - 1]?.lastIndex, index),
      <a key={index} href={url}>
        {raw}
      </a>,
    ]),
    line.slice(links.at(-1)?.lastIndex),
  ]
}

const Lines = ({text, plain}: {text: string; plain?: boolean}) =>
  text.split('\n').map((line, index) => (
    <Fragment key={index}>
      {index > 0 && <br />}
      {plain ? line : withLinks(line)}
    </Fragment>
  ))

/** Rendered by React, which keeps whatever a visitor or an editor typed as text. */
export const htmlOf = (
  {text, details = [], action, replyTo, quotesVisitor}: Letter,
  company: string,
) =>
  renderToStaticMarkup(
    <div lang="en" style={page}>
      <p style={{fontSize: 20, fontWeight: 600}}>{company}</p>
      <p>
        <Lines text={text} />
      </p>
      {details.length > 0 && (
        <table style={{width: '100%', borderCollapse: 'collapse', textAlign: 'left'}}>
          <tbody>
            {details.map(({label, value}) => (
              <tr key={label}>
                <th scope="row" style={cell}>
                  {label}
                </th>
                <td style={cell}>
                  <Lines text={value} plain={quotesVisitor && value !== replyTo?.address} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {action && (
        <p>
          <a href={action.href} style={button}>
            {action.label}
          </a>
        </p>
      )}
    </div>,
  )
