const LATIN = /[\p{sc=Latin}\u0300-\u036f]+/gu

/** Other scripts are left as they are, since nobody can read 会社概要 as HuiSheGaiYao. */
const ALPHABETS = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\u0300-\u036f]+/gu

async function spell(text: string, letters: RegExp): Promise<string> {
  if (/^[ -~]*$/.test(text)) return text
  const {default: anyAscii} = await import('any-ascii')
  return text.replace(/[\p{So}\p{Extended_Pictographic}]/gu, ' ').replace(letters, anyAscii)
}

/** A title, for an address: Straße Łódź is Strasse Lodz. The tables load when first needed. */
export const romanise = (text: string) => spell(text, ALPHABETS)

/** For an address that an editor has typed, which keeps its script. */
export const withoutAccents = (text: string) => spell(text, LATIN)
