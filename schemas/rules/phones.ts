import {
  findPhoneNumbersInText,
  isSupportedCountry,
  parsePhoneNumberFromString,
} from 'libphonenumber-js/min'

const KEYPAD = '22233344455566677778889999'

/** 1-800-FLOWERS. A word that stands apart, such as "ext", is not dialled. */
const withKeypad = (phone: string) =>
  phone.replace(/(?<=\d\)?[ .-]?[\d.-]*-)[A-Z][A-Z-]{2,}/g, (letters) =>
    letters.replace(/[A-Z]/g, (letter) => KEYPAD.charAt(letter.charCodeAt(0) - 65)),
  )

/** The whole number that is written, or the first of several. `country` is for one with no +. */
export function readPhone(written: string, country = '') {
  const code = country.trim().toUpperCase().replace(/^UK$/, 'GB')
  const defaultCountry = isSupportedCountry(code) ? code : undefined
  const text = withKeypad(written.normalize('NFKC')).replace(/^\s*\(\s*(\+\d+)\s*\)/, '$1')
  // 00 leads abroad in most countries. The office's own way is tried first.
  const readings = [text, text.replace(/^\s*00/, '+')]
  const whole = readings.map((each) => parsePhoneNumberFromString(each, {defaultCountry}))
  return (
    whole.find((number) => number?.isPossible()) ??
    findPhoneNumbersInText(text, {defaultCountry})[0]?.number
  )
}

/** What cannot be read as a whole number, such as a short code, is dialled digit by digit. */
export const telHref = (phone: string, country?: string) =>
  readPhone(phone, country)?.getURI() ?? `tel:${phone.replace(/[^+\d]/g, '')}`
