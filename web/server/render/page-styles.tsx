import {LRUCache} from 'lru-cache'
import {use, type ContextType, type ReactNode} from 'react'
import {ServerStyleSheet, StyleSheetContext} from 'styled-components'

type Compiler = ContextType<typeof StyleSheetContext>['stylis']

const compiled = new LRUCache<string, string[]>({
  maxSize: 2_000_000,
  sizeCalculation: (_rules, source) => source.length,
})

function remembering(compile: Compiler): Compiler {
  function compileOnce(...call: Parameters<Compiler>) {
    const source = call.join('\0')
    const rules = compiled.get(source) ?? compile(...call)
    compiled.set(source, rules)
    return rules
  }
  return Object.assign(compileOnce, {hash: compile.hash})
}

/** A new sheet would compile every component's CSS again, which is a tenth of a page's time. */
function CompiledOnce({children}: {children: ReactNode}) {
  const context = use(StyleSheetContext)
  const stylis = remembering(context.stylis)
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
