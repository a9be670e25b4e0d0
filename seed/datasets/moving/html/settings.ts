import type {Element} from 'hast'
import {attributeOf} from './elements.ts'
import type {Setting} from './writer.ts'

const DEEPEST_LIST = 6

const MARKS = [
  {mark: 'strong', tags: /^(b|strong|dt|summary|th)$/, css: /font-weight:\s*(bold|[6-9]00)/i},
  {mark: 'em', tags: /^(i|em|cite|dfn|var)$/, css: /font-style:\s*italic/i},
  {mark: 'underline', tags: /^(u|ins)$/, css: /text-decoration[^;]*underline/i},
  {mark: 'strike-through', tags: /^(s|del|strike)$/, css: /text-decoration[^;]*line-through/i},
  {mark: 'code', tags: /^(code|kbd|samp|tt)$/},
]

/** The title is the page's one `h1`, and the site has nothing below `h4`. */
const HEADINGS = new Map(Object.entries({h1: 2, h2: 2, h3: 3, h4: 4, h5: 4, h6: 4}))

export const BLOCKS = new Set(
  `address article aside button caption center dd details dialog div dl dt fieldset figcaption figure
  footer form header hgroup hr label legend main nav option p section summary table td textarea th
  tr`.split(/\s+/),
)

/** The setting inside an element that starts a block of another kind, if this one does. */
export function blockSettingOf({tagName}: Element, outer: Setting): Setting | undefined {
  const {marks, href, listItem, level = 0} = outer
  const heading = HEADINGS.get(tagName)
  if (heading) return listItem ? undefined : {style: `h${heading}`, marks, href}
  if (tagName === 'blockquote') return {style: 'blockquote', marks, href, isJoined: true}
  const item = {style: 'normal', marks, href, isJoined: true}
  if (tagName === 'li') return {...item, listItem: listItem ?? 'bullet', level: level || 1}
  if (!/^(ul|ol|menu|dir)$/.test(tagName)) return undefined
  const kind = tagName === 'ol' ? 'number' : 'bullet'
  return {...item, listItem: kind, level: Math.min(DEEPEST_LIST, level + 1)}
}

export const isHeading = ({tagName}: Element) => HEADINGS.has(tagName)

/** The setting with an element's own emphasis and link. */
export function marked(element: Element, outer: Setting): Setting {
  const style = attributeOf(element, 'style') ?? ''
  const marks = MARKS.filter(
    ({mark, tags, css}) =>
      outer.marks.includes(mark) || tags.test(element.tagName) || (style && css?.test(style)),
  ).map(({mark}) => mark)
  const href = element.tagName === 'a' ? attributeOf(element, 'href') : undefined
  return {...outer, marks, href: href ?? outer.href}
}

const SMALL = new Map(Object.entries({sup: '⁰¹²³⁴⁵⁶⁷⁸⁹', sub: '₀₁₂₃₄₅₆₇₈₉'}))

/** The site has no raised text, and 10³ must not become 103. */
export function smallDigitsOf(tagName: string, text: string) {
  const digits = SMALL.get(tagName)
  if (!digits || !/^[-−+]?\d+$/.test(text)) return undefined
  const [minus, plus] = tagName === 'sup' ? ['⁻', '⁺'] : ['₋', '₊']
  return text.replace(/./g, (each) => digits[Number(each)] ?? (each === '+' ? plus : minus))
}
