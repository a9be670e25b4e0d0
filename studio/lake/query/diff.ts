import {isDeepStrictEqual} from 'node:util'
import {isSelectorNode, type ExprNode} from 'groq-js'
import {isList, isRecord} from '../documents/document.ts'
import {conditionsOf, placesIn, select, stepInto, type Path, type Place} from './selector.ts'
import {arrayOf, nativeCall} from './syntax-tree.ts'

type Compare = (before: Place, after: Place, selected: (root: Place) => Place[]) => boolean

const rootOf = (value: unknown): Place => ({path: [], value})
const leadsTo = (prefix: Path, path: Path) => prefix.every((step, index) => path[index] === step)

/** The deepest paths that differ. A list that changed its length differs as a whole. */
function changedPaths(before: Place, after: Place): Path[] {
  const [was, is] = [before.value ?? null, after.value ?? null]
  if (isDeepStrictEqual(was, is)) return []
  const within = (steps: (string | number)[]) =>
    steps.flatMap((step) => changedPaths(stepInto(before, step), stepInto(after, step)))
  if (isRecord(was) && isRecord(is)) return within(Object.keys({...was, ...is}))
  if (isList(was) && isList(is) && was.length === is.length) return within([...was.keys()])
  return [before.path]
}

const changedAny: Compare = (before, after, selected) => {
  const changed = changedPaths(before, after)
  const isResized = (list: Path, path: Path) =>
    leadsTo(list, path) && path.slice(list.length).some((step) => typeof step === 'number')
  const places = selected(before)
  if (places.length !== selected(after).length) return true
  return places.some(
    ({path}) =>
      changed.some((list) => isResized(list, path)) ||
      changedPaths(path.reduce(stepInto, before), path.reduce(stepInto, after)).length > 0,
  )
}

const changedOnly: Compare = (before, after, selected) => {
  const allowed = selected(before)
  return changedPaths(before, after).every((changed) =>
    allowed.some(({path}) => leadsTo(path, changed)),
  )
}

/** groq-js answers `diff::` only asynchronously, where no deadline can stop it. */
export function diffCall(node: ExprNode): ExprNode | undefined {
  if (node.type !== 'FuncCall' || node.namespace !== 'diff') return undefined
  const [before, after, selector] = node.args
  if (!before || !after || !selector || !isSelectorNode(selector)) return undefined
  const compare = node.name === 'changedAny' ? changedAny : changedOnly

  // The conditions stay in the tree, as filters over every value, so they can use all of GROQ.
  const conditions = conditionsOf(selector)
  const values = nativeCall([{type: 'This'}], ([pair]) =>
    placesIn(rootOf(pair)).map(({value}) => value),
  )
  const filters = conditions.map((expr): ExprNode => ({type: 'Filter', base: values, expr}))
  const expr = nativeCall([{type: 'This'}, ...filters], ([pair, ...passed]) => {
    const [was, is] = isList(pair) ? pair : []
    const sets = passed.map((list) => new Set(isList(list) ? list : []))
    const meets = (condition: ExprNode, value: unknown) =>
      sets[conditions.indexOf(condition)]?.has(value) ?? false
    return compare(rootOf(was), rootOf(is), (root) => select(selector, root, meets))
  })
  // A map's scope is invisible to `^`.
  const base: ExprNode = {type: 'Map', base: arrayOf([arrayOf([before, after])]), expr}
  return {type: 'AccessElement', base, index: 0}
}
