import '@fontsource/funnel-display/latin-500.css'
import {styled} from 'styled-components'
import {shadeOf, SUN} from '../../../../schemas/rules/brand.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import {headlineSizeOf} from '../../../../schemas/rules/search-text.ts'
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
  font:
    500 ${px(34)} / 1.05 'Funnel Display',
    sans-serif;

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
    color: ${SUN};
    font-size: ${px(26)};
  }

  > img {
    width: ${px(480)};
    border-radius: ${px(72)} ${px(12)};
    background: ${SUN};
  }
`

/** The image that the site draws for an address with no sharing picture, laid out the same way. */
export function DrawnCard({appearance, host}: {appearance: Appearance; host: string}) {
  const {brandColor, company, headline} = appearance
  const logo = usePictureUrl(appearance.logo, 200)
  const picture = usePictureUrl(appearance.picture, 800)
  const isOpaque = useLiveQuery<unknown>(ASSET_QUERY, '_id == $id', {
    id: stringAt(appearance.picture, 'asset', '_ref') ?? '',
  })
  return (
    <Ground style={{background: shadeOf('fern-900', brandColor), color: shadeOf('paper')}}>
      <div>
        <header>
          {logo && <img src={logo} alt="" />}
          {company}
        </header>
        <span style={{fontSize: px(headlineSizeOf(headline)), letterSpacing: '-0.02em'}}>
          {headline}
        </span>
        <footer>{host}</footer>
      </div>
      {picture && (
        <img
          src={picture}
          alt=""
          style={isOpaque ? {objectFit: 'cover'} : {objectFit: 'contain', objectPosition: 'bottom'}}
        />
      )}
    </Ground>
  )
}
