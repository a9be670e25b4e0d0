import {styled} from 'styled-components'
import {stringAt} from '../../../../schemas/rules/records.ts'
import type {CardLook} from '../../../../schemas/theme/card-look.ts'
import {
  cardWordsOf,
  directionOfText,
  withoutEmoji,
  type HasLetter,
} from '../../../../schemas/theme/letters.ts'
import {familyOf, ThemeFonts} from '../look/theme-fonts.tsx'
import {usePictureUrl} from '../use-picture-url.ts'
import type {Appearance} from './appearance.ts'
import {useLiveQuery} from '../../data/use-live-query.ts'

const ASSET_QUERY = '*[_id == $id][0].metadata.isOpaque'

/** A length on the real image, which is 1200 pixels wide. */
const px = (pixels: number) => `${pixels / 12}cqi`

const Ground = styled.div`
  display: flex;
  gap: ${px(48)};
  box-sizing: border-box;
  height: ${px(630)};
  padding: ${px(64)};
  font-size: ${px(34)};
  line-height: 1.05;

  > div {
    display: grid;
    flex: 1;
    align-content: space-between;
    overflow-wrap: anywhere;
  }

  header {
    display: flex;
    align-items: center;
    gap: ${px(16)};
  }

  header img {
    height: ${px(48)};
  }

  footer {
    font-size: ${px(26)};
  }

  > img {
    width: ${px(480)};
  }
`

/** The image that the site draws for an address with no sharing picture, laid out the same way. */
export function DrawnCard({
  appearance,
  look,
  host,
  has,
}: {
  appearance: Appearance
  look: CardLook
  host: string
  has: HasLetter
}) {
  const {direction, headline} = appearance
  const words = cardWordsOf({headline, company: withoutEmoji(appearance.company), host}, has)
  const logo = usePictureUrl(appearance.logo, 200)
  const picture = usePictureUrl(appearance.picture, 800)
  const isOpaque = useLiveQuery<unknown>(ASSET_QUERY, '_id == $id', {
    id: stringAt(appearance.picture, 'asset', '_ref') ?? '',
  })
  return (
    <Ground
      style={{
        background: look.ground,
        color: look.ink,
        fontFamily: familyOf(look.headingFont),
        fontWeight: look.headingWeight,
      }}
    >
      <ThemeFonts />
      <div>
        <header>
          {logo && <img src={logo} alt="" />}
          <bdi dir={directionOfText(words.company, direction)}>{words.company}</bdi>
        </header>
        <span style={{fontSize: px(words.size), letterSpacing: '-0.02em'}}>
          <bdi dir={directionOfText(words.headline, direction)}>{words.headline}</bdi>
        </span>
        <footer style={{color: look.emphasis}}>
          <bdi dir="ltr">{words.host}</bdi>
        </footer>
      </div>
      {picture && (
        <img
          src={picture}
          alt=""
          style={{
            background: look.plate,
            borderRadius: look.radius.map(px).join(' '),
            ...(isOpaque === false
              ? {objectFit: 'contain', objectPosition: 'bottom'}
              : {objectFit: 'cover'}),
          }}
        />
      )}
    </Ground>
  )
}
