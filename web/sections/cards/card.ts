import type {SectionProps} from '../../../schemas/sections/registry.ts'

export type Card = SectionProps['cards']['items'][number]

/** The listed pages, less those that a hand-written card already links to, then those cards. */
export function cardsOf({pages, items}: SectionProps['cards'], linkLabel: string): Card[] {
  const listed = pages
    .filter(({href}) => !items.some(({link}) => link?.href === href))
    .map(({_id, title, summary, icon, image, href}) => ({
      _key: _id,
      title,
      text: summary,
      icon,
      image,
      points: [],
      link: {label: linkLabel, href},
    }))
  return [...listed, ...items]
}
