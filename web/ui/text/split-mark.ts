/** A text, and the invisible characters after it by which a preview leads a click to its field. */
export function splitMark(text: string): [text: string, mark: string] {
  const at = text.search(/\u200b{4}/)
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at)]
}
