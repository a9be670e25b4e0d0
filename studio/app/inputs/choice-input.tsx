import {SelectInput, type StringInputProps} from 'sanity'
import {GENERAL, IN_USE_QUERY, offered, type InUse} from '../../../schemas/rules/kinds.ts'
import {useRouting} from '../config/model-context.tsx'
import {useLiveQuery} from '../data/use-live-query.ts'

/** The kinds and categories that staff have named. Undefined until they are known. */
export function useNamed(current: string | undefined) {
  const routing = useRouting()
  // What is in use matters only to a dataset that has no list, and does not change there.
  const inUse = useLiveQuery<InUse>(IN_USE_QUERY, '_type == "siteStructure"')
  return (
    routing &&
    inUse && {
      kinds: offered(routing.kinds, [...inUse.kinds, current]),
      categories: offered(routing.categories, [...inUse.categories, current]),
    }
  )
}

type Named = NonNullable<ReturnType<typeof useNamed>>

function choosing(listOf: (named: Named) => {value: string; title: string}[], layout?: 'radio') {
  return function ChoiceInput(props: StringInputProps) {
    const {value, schemaType} = props
    const named = useNamed(value)
    const list = named ? listOf(named).map(({value: code, title}) => ({value: code, title})) : []
    const stray = value && !list.some((each) => each.value === value) ? [{value, title: value}] : []
    const options = {list: [...list, ...stray], layout, direction: 'horizontal' as const}
    return <SelectInput {...props} schemaType={{...schemaType, options}} />
  }
}

export const PageKindInput = choosing(({kinds}) => kinds, 'radio')

export const PageListInput = choosing(({kinds}) =>
  kinds
    .filter((kind) => kind !== GENERAL)
    .map(({value, title}) => ({value, title: `All ${title.toLowerCase()} pages`})),
)

export const CategoryInput = choosing(({categories}) => categories)
