import {Button, Card, Stack, TextArea} from '@sanity/ui'
import {useState} from 'react'
import {useCurrentUser} from 'sanity'
import type {Mutation} from '../../../schemas/inbox/mutations.ts'
import {LANGUAGE_FIELDS} from '../../../schemas/languages/languages.ts'
import {addressedIn, pathOf} from '../../../schemas/model/routing.ts'
import {checkRedirectList, type PastedRedirect} from '../../../schemas/publishing/redirect-list.ts'
import {
  oldAddressOf,
  REDIRECTS_QUERY,
  type StoredRedirect,
} from '../../../schemas/publishing/redirects.ts'
import {decodePath} from '../../../schemas/rules/paths.ts'
import {useModel, useRouting} from '../config/model-context.tsx'
import {canPublish} from '../config/roles.ts'
import {randomKey} from '../data/random-key.ts'
import {useLiveQuery} from '../data/use-live-query.ts'
import {useSiteUrl} from '../inputs/site-url.tsx'
import {formerAddressesOf} from '../languages/former-addresses.ts'
import {useChange} from '../parts/use-change.ts'
import {Labelled, Buttons, Loading, Sheet, Typed} from '../parts/layout.tsx'
import {readRows} from './read-rows.ts'

const MOST_NOTES = 50
const REPLACES = 'This replaces the redirect that it has now.'

export function PasteRedirects() {
  const routing = useRouting()
  const addressed = addressedIn(useModel())
  const site = useLiveQuery<{redirects: StoredRedirect[]; live: {_id: string}[]}>(
    `{"redirects": ${REDIRECTS_QUERY}, "live": *[${addressed}] {_id, _type, kind, slug, formerPaths, ${LANGUAGE_FIELDS.join(', ')}}}`,
    `_type == "redirect" || (${addressed})`,
  )
  const [text, setText] = useState('')
  const {change, busy} = useChange()
  const siteUrl = useSiteUrl()
  const mayAdd = canPublish(useCurrentUser())
  if (!site || !routing) return <Loading />

  const idsByPath = new Map(
    site.live.map((document) => [decodePath(pathOf(document, routing) ?? ''), document._id]),
  )
  const rows = checkRedirectList(readRows(text), {
    redirects: site.redirects,
    livePaths: new Set(idsByPath.keys()),
    formerPaths: new Set(site.live.flatMap((each) => formerAddressesOf(each, routing.languages))),
    hosts: [location.host, new URL(siteUrl).host],
  })
  const usable = rows.filter(({problem, skipped}) => !problem && !skipped)
  const refused = rows.filter(({problem}) => problem)
  const isRefused = refused.length > 0
  const existingIds = new Map(site.redirects.map(({from, _id}) => [from, _id]))
  const replacing = usable.filter(({from}) => existingIds.has(from))
  const notes = [...refused, ...replacing, ...rows.filter(({skipped}) => skipped)]

  // A live target is stored as a reference, so that the redirect follows it through a rename.
  function store({from, to: href}: PastedRedirect): Mutation {
    const id =
      href.startsWith('/') && !href.includes('#')
        ? idsByPath.get(oldAddressOf(href) ?? '')
        : undefined
    const to = id ? {page: {_type: 'reference', _ref: id, _weak: true}} : {href}
    const existing = existingIds.get(from)
    return existing
      ? {patch: {id: existing, set: {to}, unset: ['retired']}}
      : {create: {_id: `redirect-${randomKey()}`, _type: 'redirect', from, to}}
  }

  async function add() {
    if (await change(`Redirects added: ${usable.length}`, () => usable.map(store))) setText('')
  }

  return (
    <Sheet title="Paste redirects">
      <Labelled label="Two columns from a spreadsheet: the old address, then the new one">
        <TextArea
          rows={10}
          placeholder={'/about-us.html\t/about\n/?p=12\t/blog/my-post'}
          value={text}
          onChange={({currentTarget}) => setText(currentTarget.value)}
        />
      </Labelled>
      <Buttons>
        <Button
          text={usable.length === 1 ? 'Add 1 redirect' : `Add ${usable.length} redirects`}
          tone="primary"
          disabled={!mayAdd || busy || isRefused || usable.length === 0}
          onClick={() => void add()}
        />
        <Typed size={1} muted>
          {isRefused ? 'Mend the lines below first.' : 'They take effect at once.'}
        </Typed>
      </Buttons>
      <Stack gap={2}>
        {notes.slice(0, MOST_NOTES).map(({line, from, problem, skipped}) => (
          <Card key={line} tone={problem ? 'critical' : 'caution'} padding={3} radius={2}>
            <Typed size={1}>
              Line {line}, {from}: {problem ?? (skipped ? `Passed over. ${skipped}` : REPLACES)}
            </Typed>
          </Card>
        ))}
        {notes.length > MOST_NOTES && (
          <Typed size={1} muted>
            And {notes.length - MOST_NOTES} more.
          </Typed>
        )}
      </Stack>
    </Sheet>
  )
}
