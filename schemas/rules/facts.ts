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

/** What each placeholder stands for under these settings. */
export const factsOf = (office: Office, year: string): Facts => ({
  company: office.company,
  email: office.email ?? '',
  phone: office.phone ?? '',
  address: addressLinesOf(office).join(', '),
  hours: office.hours ? formatHours(office.hours) : '',
  year,
})
