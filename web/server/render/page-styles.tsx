import {LRUCache} from 'lru-cache'
import {use, type ReactNode} from 'react'
import {ServerStyleSheet, StyleSheetContext} from 'styled-components'

const compiled = new LRUCache<string, string[]>({
  maxSize: 2_000_000,
  sizeCalculation: (_rules, source) => source.length,
})

/** A new sheet would compile every component's CSS again, which is a tenth of a page's time. */
function CompiledOnce({children}: {children: ReactNode}) {
  const context = use(StyleSheetContext)
  function stylis(...call: Parameters<typeof context.stylis>) {
    const source = call.join('\0')
    const rules = compiled.get(source) ?? context.stylis(...call)
    compiled.set(source, rules)
    return rules
  }
  stylis.hash = context.stylis.hash
  return <StyleSheetContext value={{...context, stylis}}>{children}</StyleSheetContext>
}

/** Gathers the CSS of one page, from as many React roots as it has. */
export function createPageStyles() {
  const sheet = new ServerStyleSheet()
  return {
    collect: (root: ReactNode) => sheet.collectStyles(<CompiledOnce>{root}</CompiledOnce>),
    tags: () => sheet.getStyleTags(),
  }
}

export type PageStyles = ReturnType<typeof createPageStyles>
