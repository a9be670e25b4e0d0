import {withParams} from '../../schemas/rules/addresses.ts'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {Cards} from '../ui/cards/cards.tsx'
import {useSay, useWords} from '../ui/language/reading.ts'
import {Pages} from '../ui/lists/pages.ts'
import {Anchor} from '../ui/navigation/anchor.tsx'
import {Block} from '../ui/primitives/block.tsx'
import {QuietButton} from '../ui/primitives/buttons.tsx'
import {SectionHead} from '../ui/primitives/section-head.tsx'
import {Tabs} from '../ui/primitives/tabs.tsx'
import {usePagePath} from '../ui/view-context.ts'

export function CollectionList(section: SectionProps['collectionList']) {
  const {collection, tabs, page, pages, entries} = section.list
  const anchor = section.anchor ?? `${collection}-list`
  const [words, say] = [useWords('lists'), useSay()]
  const {heading} = section
  const path = usePagePath()
  function hrefOf(category: string | undefined, to = 1) {
    const list = category || to > 1 ? collection : undefined
    return `${withParams(path, {list, category, page: to > 1 ? String(to) : ''})}#${anchor}`
  }
  const pageLink = (to: number, label: string) => (
    <QuietButton as={Anchor} href={hrefOf(tabs.find(({current}) => current)?.value, to)}>
      {label}
    </QuietButton>
  )
  return (
    <Block section={{...section, anchor}}>
      <SectionHead section={section} />
      {tabs.length > 0 && (
        <Tabs
          label={say(words.filterOf, {heading})}
          tabs={tabs}
          hrefOf={(value) => hrefOf(value)}
        />
      )}
      <Cards of={entries} />
      {pages > 1 && (
        <Pages aria-label={say(words.pagesOf, {heading})}>
          {page > 1 && pageLink(page - 1, words.previous)}
          {say(words.place, {page, pages})}
          {page < pages && pageLink(page + 1, words.next)}
        </Pages>
      )}
    </Block>
  )
}
