import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {Block} from '../../ui/primitives/block.tsx'
import {SectionHead} from '../../ui/primitives/section-head.tsx'
import {Pictures} from './pictures.tsx'
import {placesOf, ratioOfAll, type Place} from './rows.ts'
import {FEW} from './tile.ts'

const WHOLE_ROW: Place = {share: 1, gaps: 0}

/** Rounded down, since a row that is a hair too wide would wrap. */
const widthOf = ({share, gaps}: Place) =>
  `calc((100% - ${gaps} * var(--between)) * ${Math.floor(share * 9999) / 10_000})`

const partOf = (whole: number, {share}: Place) => Math.ceil(whole * share)

export function Gallery(section: SectionProps['gallery']) {
  const {images} = section
  const shapes = images.map(({width, height, caption}) => ({
    ratio: width / height,
    hasCaption: Boolean(caption),
  }))
  const isFew = images.length <= FEW
  const onPhone = placesOf(shapes, {ratio: isFew ? 1.5 : 2.4, leastShare: 0.42})
  const onTablet = placesOf(shapes, {ratio: isFew ? 2.6 : 3.4, leastShare: 0.2})
  const onDesktop = placesOf(shapes, {ratio: isFew ? 3.4 : 4.6, leastShare: 0.14})

  const tiles = images.map((picture, index) => {
    const [phone = WHOLE_ROW, tablet = WHOLE_ROW, desktop = WHOLE_ROW] = [
      onPhone[index],
      onTablet[index],
      onDesktop[index],
    ]
    return {
      picture,
      widths: {
        '--phone': widthOf(phone),
        '--tablet': widthOf(tablet),
        '--desktop': widthOf(desktop),
      },
      sizes: [
        `(min-width: 88rem) ${partOf(80, desktop)}rem`,
        `(min-width: 64rem) ${partOf(90, desktop)}vw`,
        `(min-width: 40rem) ${partOf(90, tablet)}vw`,
        `${partOf(90, phone)}vw`,
      ].join(', '),
    }
  })
  return (
    <Block section={section}>
      <SectionHead section={section} />
      <Pictures tiles={tiles} ratio={ratioOfAll(shapes)} />
    </Block>
  )
}
