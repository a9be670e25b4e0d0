/** The text in ASCII, for an address: Straße Łódź is Strasse Lodz. The tables load when first needed. */
export async function romanise(text: string): Promise<string> {
  if (/^[ -~]*$/.test(text)) return text
  const {default: anyAscii} = await import('any-ascii')
  return anyAscii(text.replace(/[\p{So}\p{Extended_Pictographic}]/gu, ' '))
}
