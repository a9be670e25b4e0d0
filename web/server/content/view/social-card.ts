import {hash} from 'node:crypto'
import {cardHeadlineOf, type Wording} from '../../../../schemas/rules/search-text.ts'
import {cardLookOf, type CardLook} from '../../../../schemas/theme/card-look.ts'
import {withoutEmoji, type Direction} from '../../../../schemas/theme/letters.ts'
import type {Picture} from '../../../../schemas/values/resolved.ts'
import type {Settings} from '../../../ui/view.ts'
import {oneLine} from './meta-text.ts'

export const SOCIAL_PREFIX = '/_social'

/** Everything that a social image shows, and nothing else, so that equal cards share one image. */
export interface SocialCard {
  headline: string
  company: string
  host: string
  look: CardLook
  logo: Picture | undefined
  picture: Picture | undefined
  /** For a language that runs from right to left. */
  isMirrored?: true
}

export const socialCardOf = (
  subject: Wording & {image?: Picture},
  settings: Settings,
  siteUrl: string,
  direction: Direction = 'ltr',
): SocialCard => ({
  headline: withoutEmoji(cardHeadlineOf(subject, oneLine)),
  company: withoutEmoji(oneLine(settings.company)),
  host: new URL(siteUrl).host,
  look: cardLookOf(settings.theme),
  logo: settings.logo,
  picture: subject.image,
  ...(direction === 'rtl' && {isMirrored: true}),
})

export const fingerprintOf = (card: SocialCard) =>
  hash('sha1', JSON.stringify(card), 'hex').slice(0, 12)

/** The fingerprint makes networks fetch the image again when the page has changed. */
export const socialImagePath = (path: string, card: SocialCard) =>
  `${SOCIAL_PREFIX}${path === '/' ? '/index' : path}.png?v=${fingerprintOf(card)}`
