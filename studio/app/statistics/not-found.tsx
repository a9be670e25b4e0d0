import {Text} from '@sanity/ui'
import {IntentButton} from 'sanity'
import {
  patternsFor,
  REDIRECTS_QUERY,
  type StoredRedirect,
} from '../../../schemas/publishing/redirects.ts'
import {OTHER, type Row} from '../../../schemas/statistics/tally.ts'
import {useLiveQuery} from '../data/use-live-query.ts'
import {Ranking} from './ranking.tsx'

/** The template of a redirect whose old address is known. */
export const REDIRECT_FROM = 'redirect-from'

export function NotFound({rows}: {rows: Row[]}) {
  const redirects = useLiveQuery<StoredRedirect[]>(REDIRECTS_QUERY, '_type == "redirect"')
  const redirected = new Set(redirects?.map(({from}) => from))

  function remedyFor(from: string) {
    if (from === OTHER || !redirects) return null
    if ([from, ...patternsFor(from)].some((each) => redirected.has(each)))
      return (
        <Text size={1} muted>
          Redirected
        </Text>
      )
    return (
      <IntentButton
        text="Redirect…"
        aria-label={`Redirect ${from}`}
        mode="ghost"
        intent="create"
        params={[{type: 'redirect', template: REDIRECT_FROM}, {from}]}
      />
    )
  }

  return (
    <Ranking
      title="Not found"
      note="Addresses that people asked for, and that had no page."
      empty="Nobody asked for an address that had no page."
      titles={['Address', 'Times', 'Remedy']}
      rows={rows.map(({name, views}) => ({name, cells: [views, remedyFor(name)]}))}
    />
  )
}
