import {linesOf} from '../../../../schemas/inbox/describe-lead.ts'
import {LinkifyIt} from 'linkify-it'
import {Fragment, type CSSProperties, type ReactNode} from 'react'
import {renderToStaticMarkup} from 'react-dom/server'
import type {Locale} from '../../../../schemas/languages/locale.ts'
import {directionOf} from '../../../../schemas/languages/names.ts'
import {inPixels, PIXEL_RADII} from '../../../../schemas/theme/corners.ts'
import type {Theme, ThemeFont} from '../../../../schemas/theme/theme.ts'
import type {Letter, Office} from './letter.ts'

export const textOf = ({text, details = [], action}: Letter, {company, locale}: Office) =>
  [
    text,
    linesOf(details, locale),
    action && linesOf([{label: action.label, value: action.href}], locale),
    `-- \n${company}`,
  ]
    .filter(Boolean)
    .join('\n\n')

// A web font would tell the site when a mail is opened, so a system font of the same kind stands in.
const stackOf = ({kind}: ThemeFont) => `${kind === 'serif' ? 'Georgia' : 'system-ui'}, ${kind}`

/** Mail programs ignore style sheets and custom properties, and darken a light mail by themselves. */
function stylesOf({palette: {light}, corners, headingFont, textFont}: Theme, isRtl: boolean) {
  return {
    // Nor do they know logical properties.
    table: {
      width: '100%',
      borderCollapse: 'collapse',
      textAlign: isRtl ? 'right' : 'left',
    } as const,
    page: {
      maxWidth: 560,
      margin: '0 auto',
      padding: 24,
      background: light.plainSurface,
      color: light.ink,
      font: `16px/1.5 ${stackOf(textFont)}`,
    },
    name: {font: `600 20px/1.3 ${stackOf(headingFont)}`},
    logo: {[isRtl ? 'marginLeft' : 'marginRight']: 10, verticalAlign: 'middle'},
    cell: {
      padding: isRtl ? '8px 0 8px 16px' : '8px 16px 8px 0',
      borderTop: `1px solid ${light.plates[0]}`,
      verticalAlign: 'top',
    },
    link: {color: light.link},
    button: {
      display: 'inline-block',
      padding: '12px 20px',
      borderRadius: inPixels(PIXEL_RADII[corners].button),
      background: light.action,
      color: light.onAction,
      textDecoration: 'none',
    },
  }
}

const linkify = new LinkifyIt({fuzzyLink: false})

function withLinks(line: string, style: CSSProperties): ReactNode[] {
  const links = linkify.match(line) ?? []
  return [
    ...links.flatMap(({index, url, raw}, turn) => [
      line.slice(links[turn - 1]?.lastIndex, index),
      <a key={index} href={url} style={style}>
        {raw}
      </a>,
    ]),
    line.slice(links.at(-1)?.lastIndex),
  ]
}

/** With no `linkStyle`, addresses stay text. */
const Lines = ({text, linkStyle}: {text: string; linkStyle: CSSProperties | undefined}) =>
  text.split('\n').map((line, index) => (
    <Fragment key={index}>
      {index > 0 && <br />}
      {linkStyle ? withLinks(line, linkStyle) : line}
    </Fragment>
  ))

interface Letterhead {
  locale: Locale
  company: string
  theme: Theme
  logo: {src: string; width: number; height: number} | undefined
}

/** Rendered by React, which keeps whatever a visitor or an editor typed as text. */
export function htmlOf(
  {text, details = [], action, replyTo, quotesVisitor}: Letter,
  {company, theme, logo, locale: {language}}: Letterhead,
) {
  const direction = directionOf(language)
  const {page, name, cell, link, button, ...styles} = stylesOf(theme, direction === 'rtl')
  return renderToStaticMarkup(
    <div lang={language} dir={direction} style={page}>
      <p style={name}>
        {/* At any other priority React would add a preload, which is no use in a mail. */}
        {logo && <img {...logo} alt="" style={styles.logo} fetchPriority="low" />}
        {company}
      </p>
      <p>
        <Lines text={text} linkStyle={link} />
      </p>
      {details.length > 0 && (
        <table style={styles.table}>
          <tbody>
            {details.map(({label, value}) => (
              <tr key={label}>
                <th scope="row" style={cell}>
                  {label}
                </th>
                <td style={cell}>
                  <Lines
                    text={value}
                    linkStyle={quotesVisitor && value !== replyTo?.address ? undefined : link}
                  />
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
}
