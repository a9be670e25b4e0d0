import {Select} from '@sanity/ui'
import {useState} from 'react'
import {useClient, type DocumentActionComponent, type SanityDocument} from 'sanity'
import {addressIn, LANGUAGE_FIELDS, languageOf} from '../../../schemas/languages/languages.ts'
import {homePathOf, pathOf, type Routing} from '../../../schemas/model/routing.ts'
import {decodePath, isHome} from '../../../schemas/rules/paths.ts'
import {iconOf} from '../config/icons.tsx'
import {useModel, useRouting} from '../config/model-context.tsx'
import {API, useLiveQuery} from '../data/use-live-query.ts'
import {useLanguages} from '../languages/site-languages.tsx'
import {Ask} from '../parts/ask.tsx'
import {Labelled, Tick, Typed} from '../parts/layout.tsx'
import {retirementOf} from './retirement.ts'

const icon = iconOf('route')

const PAGES_QUERY = `*[_type == "page" && _id in path("*") && _id != $id] | order(slug.current) {_id, _type, kind, slug, title, ${LANGUAGE_FIELDS.join(', ')}}`

interface RetireProps {
  live: SanityDocument
  onClose: () => void
}

function RetireDialog(props: RetireProps) {
  const routing = useRouting()
  return routing && <Question {...props} routing={routing} />
}

function Question({live, onClose, routing}: RetireProps & {routing: Routing}) {
  const client = useClient(API)
  const path = decodePath(pathOf(live, routing) ?? '')
  const pages = useLiveQuery<{_id: string; title: string}[]>(PAGES_QUERY, '_type == "page"', {
    id: live._id,
  })?.filter((page) => pathOf(page, routing))
  const home = addressIn(languageOf(live, routing.languages), '/', routing.languages)
  const parent = [path.slice(0, path.lastIndexOf('/')), home, '/']
    .map((above) => pages?.find((page) => decodePath(pathOf(page, routing) ?? '') === above))
    .find(Boolean)
  const [chosen, setChosen] = useState<string>()
  const [takesLinks, setTakesLinks] = useState(true)
  const target = chosen ?? parent?._id ?? pages?.[0]?._id

  return (
    <Ask
      title={`Retire ${path}`}
      action="Retire"
      done="Retired"
      tone="critical"
      mutations={target ? () => retirementOf(client, routing, live, target, takesLinks) : undefined}
      onClose={onClose}
    >
      <Typed size={1}>
        It leaves the site and its lists. It stays here as a draft, and publishing it again brings
        it back.
      </Typed>
      <Labelled label="Send its visitors to">
        <Select value={target} onChange={({currentTarget}) => setChosen(currentTarget.value)}>
          {pages?.map((page) => (
            <option key={page._id} value={page._id}>
              {page.title} ({decodePath(pathOf(page, routing) ?? '')})
            </option>
          ))}
        </Select>
      </Labelled>
      <Tick checked={takesLinks} onChange={setTakesLinks}>
        Its links and buttons lead there too. Otherwise they are left out.
      </Tick>
    </Ask>
  )
}

export const useRetire: DocumentActionComponent = ({published}) => {
  const [open, setOpen] = useState(false)
  const model = useModel()
  const languages = useLanguages()
  // One in a language that is not offered has no visitors to send anywhere.
  if (languages && !languages.offered.includes(languageOf(published, languages))) return null
  if (!published || isHome(published) || !homePathOf(published, model)) return null
  return {
    label: 'Retire…',
    icon,
    tone: 'critical',
    onHandle: () => setOpen(true),
    dialog: open && {
      type: 'custom',
      component: <RetireDialog live={published} onClose={() => setOpen(false)} />,
    },
  }
}
