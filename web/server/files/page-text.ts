import type {Element, Root as HtmlRoot} from 'hast'
import {fromHtml} from 'hast-util-from-html'
import {select, selectAll} from 'hast-util-select'
import {toMdast} from 'hast-util-to-mdast'
import type {Nodes} from 'mdast'
import {remove} from 'unist-util-remove'

/** Controls and ornament. What is left is the text that a visitor reads. */
const NOT_TEXT =
  'nav, form, button, svg, dialog, script, img[alt=""], [aria-hidden=true], span.sr-only, small[data-language], .needs-script, .no-print'

function absolutise(elements: Element[], attribute: string, pageUrl: string) {
  for (const {properties} of elements) {
    properties[attribute] = URL.parse(String(properties[attribute]), pageUrl)?.href
  }
}

/** A line that is drawn above its heading would be read as the end of what comes before. */
function lowerKickers(root: HtmlRoot) {
  for (const {children} of selectAll('*:has(> [data-kicker] + :is(h1, h2, h3))', root)) {
    const index = children.findIndex(
      (child) => 'properties' in child && child.properties.dataKicker,
    )
    children.splice(index + 1, 0, ...children.splice(index, 1))
  }
}

/** The content of a rendered page as a Markdown tree, so that its other forms cannot drift from it. */
export function pageTextOf(html: string, pageUrl: string, colon: string): Nodes {
  const main = select('main', fromHtml(html))
  const root: HtmlRoot = {type: 'root', children: main?.children ?? []}
  const unwanted = new Set<unknown>(selectAll(NOT_TEXT, root))
  remove(root, {cascade: false}, (node) => node.type === 'comment' || unwanted.has(node))
  lowerKickers(root)
  for (const element of selectAll('small[data-kicker]', root)) element.tagName = 'p'
  for (const element of selectAll('a[data-enlarges]', root)) element.tagName = 'span'
  absolutise(selectAll('a[href]', root), 'href', pageUrl)
  absolutise(selectAll('img[src]', root), 'src', pageUrl)
  // A heading's closing phrase is an `em` for its colour alone, and a `small` is a line of its own.
  for (const element of selectAll(':is(h1, h2) em', root)) element.tagName = 'span'
  for (const element of selectAll('strong + small', root))
    element.children.unshift({type: 'text', value: ', '})
  for (const element of selectAll('div:has(> a + a)', root)) {
    element.children = element.children.flatMap((child) => [child, {type: 'text', value: ' '}])
  }
  for (const element of selectAll('dt', root)) element.children.push({type: 'text', value: colon})
  for (const element of selectAll('dl, dt, dd', root))
    element.tagName = element.tagName === 'dl' ? 'div' : 'span'
  for (const element of selectAll('summary', root))
    element.tagName = select('h2', element) ? 'div' : 'h3'
  return toMdast(root)
}
