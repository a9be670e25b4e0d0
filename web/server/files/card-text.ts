import type {ReactNode} from 'react'
import {cardWordsOf, isWestern} from '../../../schemas/theme/letters.ts'
import type {SocialCard} from '../content/view/social-card.ts'
import type {Setting} from './card-lettering.tsx'
import {headingWeightOf, isSimple, type Fonts} from './fonts.ts'

interface CardText {
  words: ReturnType<typeof cardWordsOf>
  /** Gives nothing for text that satori sets by itself. */
  letter?: (text: string, setting: Setting) => ReactNode
}

/** The words that a card can show, and how they are drawn. */
export async function cardTextOf(card: SocialCard, fonts: Fonts): Promise<CardText> {
  if (!card.isMirrored && isWestern(card.headline + card.company))
    return {words: cardWordsOf(card, () => true)}

  const {letteringOf} = await import('./card-lettering.tsx')
  const {covers, hasLetterIn, typefaceOf} = await import('./typefaces.ts')
  const fallbacks = (await fonts.fallbacks(headingWeightOf(card.look))).map(typefaceOf)
  const faces = [typefaceOf((await fonts.ofTheme(card.look)).heading), ...fallbacks]
  const wide = typefaceOf(await fonts.wide('regular'))
  return {
    words: cardWordsOf(card, hasLetterIn(fallbacks)),
    letter: (text, setting) =>
      !text || (!card.isMirrored && isSimple(text) && covers(wide, text))
        ? undefined
        : letteringOf(text, faces, setting),
  }
}
