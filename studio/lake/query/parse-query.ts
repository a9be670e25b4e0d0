import {GroqSyntaxError, parse, type ExprNode} from 'groq-js'
import {isDocument} from '../documents/document.ts'
import {LakeError, messageOf} from '../lake-error.ts'
import {diffCall} from './diff.ts'
import {argumentsOf, mapChildren, nativeCall} from './syntax-tree.ts'
import {compileSearch, textsOf} from './text-search.ts'

export type Params = Record<string, unknown>

function textSearch(subject: ExprNode, query: ExprNode): ExprNode {
  const searches = new Map<string, (value: unknown) => boolean>()
  return nativeCall([subject, query], ([value, text]) => {
    if (typeof text !== 'string') return false
    const search = searches.get(text) ?? compileSearch(text)
    searches.set(text, search)
    return search(value)
  })
}

/** Fills in what hosted Sanity answers and groq-js does not, or not synchronously. */
function extend(node: ExprNode): ExprNode {
  if (node.type === 'Parameter')
    throw new Error(`The parameter $${node.name} is used, but not given`)
  if (argumentsOf(node, 'releases::all')) return parse('*[_type == "system.release"]')
  const diff = diffCall(node)
  if (diff) return extend(diff)
  if (node.type === 'OpCall' && node.op === 'match') {
    const [query] = argumentsOf(node.right, 'text::query') ?? []
    if (query) return textSearch(extend(node.left), extend(query))
    if (node.left.type === 'This') {
      const left = nativeCall([node.left], ([value]) =>
        isDocument(value) ? textsOf(value) : value,
      )
      return {...node, left, right: extend(node.right)}
    }
  }
  return mapChildren(node, extend)
}

export function parseQuery(query: string, params: Params): ExprNode {
  try {
    return extend(parse(query, {params}))
  } catch (error) {
    const message = error instanceof RangeError ? 'The query nests too deeply' : messageOf(error)
    const place = error instanceof GroqSyntaxError && {
      query,
      start: error.position,
      end: error.position + 1,
    }
    throw new LakeError(400, 'queryParseError', message, {...place})
  }
}
