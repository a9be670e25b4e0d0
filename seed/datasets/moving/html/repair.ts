// Faults after which a browser would hide the words that follow.

/** XHTML allowed this. In HTML all that follows would be inside the element. */
const SELF_CLOSED = /(<(iframe|script|video|audio|object|textarea)\b[^<>]*[\s"'])\/>/gi
/** As in `x<y`, `<jo@example.com>` and `<<a quotation>>`. */
const NO_TAG = /<(?=[a-z][^<>=]*(<|$)|[\w.+-]+(@|:\/\/))|(?<=<)<(?=[^<>=]*>>)/gi

export function repaired(html: string) {
  const unclosed = html.indexOf('<!--', html.lastIndexOf('-->') + 1)
  const whole =
    unclosed < 0 ? html : html.slice(0, unclosed) + html.slice(unclosed).replaceAll('<!--', '')
  return whole.replace(SELF_CLOSED, '$1></$2>').replace(NO_TAG, '&lt;')
}
