import {directionOf} from '../languages/names.ts'
import {formatHours} from './hours.ts'
import type {Facts} from './placeholders.ts'

interface Office {
  company: string
  email?: string
  phone?: string
  address?: {street?: string; city?: string; region?: string; postalCode?: string}
  hours?: Parameters<typeof formatHours>[0]
}

export function addressLinesOf({address: {street, city, region, postalCode} = {}}: Office) {
  const area = [region, postalCode].filter(Boolean).join(' ')
  return [street ?? '', [city, area].filter(Boolean).join(', ')].filter(Boolean)
}

/** Keeps a number or a street in its own order, within text that runs from right to left. */
const isolated = (text: string) => text && `\u2068${text}\u2069`

export const withoutIsolation = (text: string) => text.replace(/[\u2068\u2069]/g, '')

/** What each placeholder stands for under these settings. */
export function factsOf(office: Office, year: string, language = 'en'): Facts {
  const whole = directionOf(language) === 'rtl' ? isolated : String
  return {
    company: office.company,
    email: office.email ?? '',
    phone: whole(office.phone ?? ''),
    address: whole(addressLinesOf(office).join(', ')),
    hours: office.hours ? formatHours(office.hours, language) : '',
    year,
  }
}
