import {parseTime} from '../../../../schemas/rules/hours.ts'
import type {Settings} from '../../../ui/view.ts'
import {absolutePictureUrl} from './head.ts'

const clock = (time: string) =>
  new Date((parseTime(time) ?? 0) * 60_000).toISOString().slice(11, 16)

export const organizationId = (siteUrl: string) => ({'@id': `${siteUrl}/#organization`})

export function organizationOf(settings: Settings, siteUrl: string) {
  const {company, description, logo, email, phone, address, hours, social, foundingDate, founders} =
    settings
  return {
    '@type': 'Organization',
    ...organizationId(siteUrl),
    name: company,
    url: `${siteUrl}/`,
    description,
    logo: logo && absolutePictureUrl(logo, siteUrl),
    email,
    telephone: phone,
    address: address && {
      '@type': 'PostalAddress',
      streetAddress: address.street,
      addressLocality: address.city,
      addressRegion: address.region,
      postalCode: address.postalCode,
      addressCountry: address.country,
    },
    contactPoint: {
      '@type': 'ContactPoint',
      contactType: 'customer service',
      email,
      telephone: phone,
      hoursAvailable: hours && {
        '@type': 'OpeningHoursSpecification',
        dayOfWeek: hours.days,
        opens: clock(hours.opens),
        closes: clock(hours.closes),
      },
    },
    sameAs: social.map(({href}) => href).filter((href) => href.startsWith('http')),
    foundingDate,
    founder:
      founders.length > 0
        ? founders.map(({name, role}) => ({'@type': 'Person', name, jobTitle: role}))
        : undefined,
  }
}
