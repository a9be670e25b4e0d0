import {use} from 'react'
import {formatDay} from '../../../schemas/rules/dates.ts'
import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {useLanguage, useWords} from '../../ui/language/reading.ts'
import {Block, Halves} from '../../ui/primitives/block.tsx'
import {Breadcrumbs} from '../../ui/primitives/breadcrumbs.tsx'
import {Buttons} from '../../ui/primitives/buttons.tsx'
import {DetailsRow} from '../../ui/primitives/details-row.tsx'
import {Eyebrow, Lead, PageHeading} from '../../ui/primitives/heading.tsx'
import {OpensPage} from '../../ui/primitives/opens-page.ts'
import {Image} from '../../ui/primitives/image.tsx'
import {HALF_PAGE, Stage} from '../../ui/primitives/stage.tsx'
import {useView} from '../../ui/view-context.ts'
import {Banner} from './banner.ts'
import {FullBleed} from './full-bleed.ts'

function Text({eyebrow, heading, highlight, intro, buttons}: SectionProps['hero']) {
  const {route} = useView()
  const [words, language] = [useWords('legal'), useLanguage()]
  const page = use(OpensPage) && route.type === 'page' ? route : undefined
  const {effective, updated, expires} = page?.policy ?? {}
  return (
    <div>
      {page && page.parents.length > 0 && (
        <Breadcrumbs parents={page.parents} current={page.title} />
      )}
      {eyebrow && <Eyebrow data-kicker>{eyebrow}</Eyebrow>}
      <PageHeading heading={heading} highlight={highlight} />
      {intro && <Lead>{intro}</Lead>}
      <DetailsRow
        details={{
          [words.effective]: effective && formatDay(effective, language),
          [words.updated]: updated && formatDay(updated, language),
          [words.expires]: expires && formatDay(expires, language),
        }}
      />
      <Buttons links={buttons} />
    </div>
  )
}

export function Hero(section: SectionProps['hero']) {
  const {layout, image} = section
  const eager = use(OpensPage)
  if (layout === 'full' && image) {
    // On a phone it is cropped to a tall frame, and so drawn wider than the screen.
    const sizes = '(min-width: 64rem) 100vw, 150vw'
    return (
      <FullBleed section={section} flush>
        <Image picture={image} sizes={sizes} eager={eager} />
        <div data-tone="dark">
          <Text {...section} />
        </div>
      </FullBleed>
    )
  }
  if (layout === 'banner') {
    return (
      <Banner section={section} flush>
        <Halves>
          <Text {...section} />
          {image && <Image picture={image} sizes={HALF_PAGE} eager={eager} />}
        </Halves>
      </Banner>
    )
  }
  return (
    <Block section={section}>
      <Halves>
        <Text {...section} />
        {image && <Stage picture={image} featured={layout === 'stage'} eager={eager} />}
      </Halves>
    </Block>
  )
}
