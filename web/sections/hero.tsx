import {use} from 'react'
import {styled} from 'styled-components'
import {formatDay} from '../../schemas/rules/dates.ts'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {Block, Halves} from '../ui/primitives/block.tsx'
import {Breadcrumbs} from '../ui/primitives/breadcrumbs.tsx'
import {Buttons} from '../ui/primitives/buttons.tsx'
import {DetailsRow} from '../ui/primitives/details-row.tsx'
import {Eyebrow, Lead, PageHeading} from '../ui/primitives/heading.tsx'
import {OpensPage} from '../ui/primitives/opens-page.ts'
import {Image} from '../ui/primitives/image.tsx'
import {HALF_PAGE, Stage} from '../ui/primitives/stage.tsx'
import {DESKTOP} from '../ui/theme/screens.ts'
import {useView} from '../ui/view-context.ts'

const Banner = styled(Block)`
  border-bottom: 1px solid var(--line);

  ${Halves} {
    gap: 0;

    > div {
      position: relative;
      padding-block: var(--stack) 1.5rem;
    }

    > div:only-child {
      padding-bottom: var(--section);
    }
  }

  ${PageHeading} {
    font-size: min(var(--text-hero), 13vw);
    line-height: 0.96;
    letter-spacing: -0.04em;
  }

  img {
    justify-self: center;
    width: min(100%, 40rem);
  }

  ${DESKTOP} {
    ${Halves} > div {
      width: 108%;
      padding-block: 4rem 4.5rem;
    }

    ${PageHeading} {
      font-size: min(var(--text-hero), 7.2vw);
    }

    img {
      place-self: end start;
      width: 106%;
      max-width: none;
      margin-top: 0.5rem;
    }
  }
`

function Text({eyebrow, heading, highlight, intro, buttons}: SectionProps['hero']) {
  const {route} = useView()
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
          Effective: effective && formatDay(effective),
          'Last updated': updated && formatDay(updated),
          Expires: expires && formatDay(expires),
        }}
      />
      <Buttons links={buttons} />
    </div>
  )
}

export function Hero(section: SectionProps['hero']) {
  const {layout, image} = section
  const eager = use(OpensPage)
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
        {image && <Stage picture={image} sunlit={layout === 'stage'} eager={eager} />}
      </Halves>
    </Block>
  )
}
