import {Card, Text} from '@sanity/ui'
import {lettersMissingFrom, type HasLetter} from '../../../../schemas/theme/letters.ts'
import type {Appearance} from './appearance.ts'

const MOST_SHOWN = 5

function noticesOf({headline, company, sharingPicture, printed}: Appearance, has: HasLetter) {
  function lackOf(text: string) {
    const missing = lettersMissingFrom(text, has)
    const shown = missing.slice(0, MOST_SHOWN).join(' ')
    return (
      shown && `the site’s fonts lack ${shown}${missing.length > MOST_SHOWN ? ' and more' : ''}`
    )
  }
  const leftOut = [lackOf(headline) && 'the title', lackOf(company) && 'the company’s name']
    .filter(Boolean)
    .join(' and ')
  return [
    !sharingPicture &&
      leftOut &&
      `The drawn picture leaves out ${leftOut}, because ${lackOf(headline + company)}. Add a sharing picture below, or ask a developer to add a font that has these letters.`,
    lackOf(printed) &&
      `This page has no PDF, because ${lackOf(printed)}. Download PDF leads visitors to the Print button instead. Ask a developer to add a font that has these letters.`,
  ].flatMap((notice) => notice || [])
}

/** Says what the social image and the PDF cannot show, and what to do about it. */
export const MissingLetters = ({appearance, has}: {appearance: Appearance; has: HasLetter}) =>
  noticesOf(appearance, has).map((notice) => (
    <Card key={notice} as="output" tone="caution" padding={3} radius={2}>
      <Text size={1}>{notice}</Text>
    </Card>
  ))
