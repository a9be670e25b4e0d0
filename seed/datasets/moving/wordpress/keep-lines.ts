const UNTOUCHED = /<(pre|script|style|textarea)\b[^]*?<\/\1\s*>|<!--[^]*?-->/
const TAG = /<(?!br\b)\/?[a-z][^<>]*>/
/** WordPress embeds what an address stands for, if it has a line to itself. */
const LONE_ADDRESS = /(?<=^|\n)[ \t]*(https?:\/\/[^\s<>"]+)(?=[ \t]*(?:\n|$))/
const LINE_ENDS = /(<br\s*\/?>[ \t]*)?(\n(?:[ \t]*\n)*)/
const PARTS = new RegExp(
  [UNTOUCHED, TAG, LONE_ADDRESS, LINE_ENDS].map(({source}) => source).join('|'),
  'gi',
)

/** Classic content has no `<p>`: a blank line ends a paragraph, and a single one breaks the line. */
export const keepLines = (text: string) =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(PARTS, (whole, _tag, address?: string, _br?: string, ends?: string) => {
      if (address) return `<br><br>${address}<br><br>`
      if (ends) return ends.length > 1 ? '<br><br>' : '<br>'
      return /^<!--(more|nextpage|:)/.test(whole) ? '<br><br>' : whole
    })
