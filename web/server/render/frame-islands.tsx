import {isValidElement, type ReactNode} from 'react'
import {renderToString} from 'react-dom/server'
import {ENTRIES} from '../../build/entries.ts'
import {isCard} from '../../ui/cards/define-card.tsx'
import {FrameContext, type Frame} from '../../ui/islands/frame-context.ts'
import {IslandRoot, type IslandData} from '../../ui/islands/island-root.tsx'
import {IN_EXPORTED_PARTS} from '../../ui/islands/island.tsx'
import type {Reading} from '../../ui/language/reading.ts'
import {OpensPage} from '../../ui/primitives/opens-page.ts'
import type {SiteAssets} from './built-assets.ts'
import type {PageStyles} from './page-styles.tsx'

const isData = (value: unknown) =>
  typeof value === 'object' && value !== null
    ? Array.isArray(value) ||
      (!isValidElement(value) && Object.prototype.toString.call(value) === '[object Object]')
    : !['function', 'symbol', 'bigint'].includes(typeof value)

/** JSON would drop a function or flatten a date without a word, and the browser would differ. */
const asJson = (data: object, file: string, sendCard: (source: string) => object) =>
  JSON.stringify(data, function (this: Record<string, unknown>, key, value: unknown) {
    if (isData(this[key])) return value
    if (isCard(value)) return sendCard(value.source)
    throw new Error(
      `The island in ${file} was given "${key}", which cannot be sent to the browser. ` +
        'Pass text, numbers, booleans, lists and plain objects, and markup as children.',
    )
  })

interface FrameOptions {
  assets: SiteAssets
  styles: PageStyles
  reading: Reading
  /** Gives an island's children what they would have had anywhere else on the page. */
  surround: (children: ReactNode) => ReactNode
}

/** Frames the islands of one page. */
export function createFrame({assets, styles, surround, reading: whole}: FrameOptions): Frame {
  let roots = 0
  function render(root: ReactNode) {
    const prefix = `i${++roots}`
    return {prefix, html: renderToString(styles.collect(root), {identifierPrefix: prefix})}
  }

  /** The runtime's script and the island's come first, where the page's script expects them. */
  function scriptsFor(file: string) {
    const [[runtime, ...shared], own] = [assets.scriptsOf(ENTRIES.hydrate), assets.scriptsOf(file)]
    return new Set([runtime, ...own, ...shared])
  }

  const frame: Frame = ({Component, source, props: given, opensPage, marks, words}) => {
    const [file, name] = source.split('#')
    if (!file)
      throw new Error(`Call island(${Component.name}) by that name, at a file's top level.`)
    const {children}: {children?: ReactNode} = given
    const props = {...given, children: undefined}
    const slot = children
      ? render(
          <FrameContext value={frame}>
            <OpensPage value={opensPage}>{surround(children)}</OpensPage>
          </FrameContext>,
        ).html
      : undefined
    const forCards = Object.values(given).some(isCard) ? IN_EXPORTED_PARTS : []
    const groups = ['common' as const, ...words, ...forCards].map((group) => [
      group,
      whole.words[group],
    ])
    const reading = {...whole, words: Object.fromEntries(groups)}
    const {prefix, html} = render(<IslandRoot {...{Component, props, opensPage, reading, slot}} />)
    const data: IslandData<object> = {
      props,
      opensPage,
      reading,
      prefix,
      // An island among the children changes its HTML, which is then no copy to start again from.
      slot: (html.includes('<pw-static') && !slot?.includes('<pw-island')) || slot,
    }
    const scripts = scriptsFor(file)
    const json = asJson(data, file, (card) => {
      const [from = '', $card] = card.split('#')
      const [own, ...imports] = assets.scriptsOf(from)
      for (const script of [own, ...imports]) scripts.add(script)
      return {$card, script: [...scripts].indexOf(own)}
    })
    return (
      <pw-island
        {...marks}
        data-scripts={[...scripts].join(' ')}
        data-export={name}
        data-island={json}
        dangerouslySetInnerHTML={{__html: html}}
      />
    )
  }
  return frame
}
