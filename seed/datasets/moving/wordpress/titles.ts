import {decodeHTMLStrict} from 'entities'

/** Only these are taken for markup, so that a title may speak of `List<T>` or `<table>`. */
const MARKUP =
  /<\/?(?:a|b|i|u|s|p|em|strong|span|font|su[bp]|small|cite|code|del|mark)(?:\s[^<>]*)?>/gi

/** A short text without its markup. Editors and plugins have often escaped it more than once. */
export function titleOf(html: string) {
  let text = html
    .replace(/<(script|style)\b[^]*?<\/\1>|<br\s*\/?>|<!--[^]*?-->/gi, ' ')
    .replace(MARKUP, '')
  for (let turns = 3; turns > 0 && text.includes('&'); turns--) text = decodeHTMLStrict(text)
  return text.replace(/[ \t\r\n]+/g, ' ').trim()
}
