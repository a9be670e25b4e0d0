import {Card, Stack, Text} from '@sanity/ui'
import {useState, type ReactNode} from 'react'
import {ObjectInputMembers, useFormValue, type ObjectInputProps} from 'sanity'
import {languageOf} from '../../../../schemas/languages/languages.ts'
import {translationIdOf} from '../../../../schemas/languages/translations.ts'
import {routingOf} from '../../../../schemas/model/routing.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {listAt, stringAt, valueAt} from '../../../../schemas/rules/records.ts'
import {cardLookOf} from '../../../../schemas/theme/card-look.ts'
import {themeOf} from '../../../../schemas/theme/theme.ts'
import {useModel, useRouting} from '../../config/model-context.tsx'
import {useLiveQuery} from '../../data/use-live-query.ts'
import {useSiteUrl} from '../site-url.tsx'
import {appearanceOf} from './appearance.ts'
import {MissingLetters} from './missing-letters.tsx'
import {SearchSnippet} from './search-snippet.tsx'
import {SocialCard} from './social-card.tsx'
import {useLetters} from './use-letters.ts'

const USUAL_TITLE = 60

const SITE_QUERY = `{
  "settings": *[_id == $id][0],
  "translation": *[_id == $translation][0]{description},
  "sharedClauses": *[_id in $used && section[0]._type == "legalClauses"]{_id, section},
  "sharedHeroes": *[_type == "sharedSection" && _id in path("*") && section[0]._type == "hero"]{_id, section}
}`
const WATCHED = '_id in [$id, $translation] || _type == "sharedSection"'

const Example = ({title, note, children}: {title: string; note: string; children: ReactNode}) => (
  <Stack gap={3}>
    <Text size={1} weight="medium">
      {title}
    </Text>
    {children}
    <Text size={1} muted>
      {note}
    </Text>
  </Stack>
)

/** The search and sharing fields, each group under a preview of what it changes. */
export function SeoInput(props: ObjectInputProps) {
  const siteUrl = useSiteUrl()
  const draft = useFormValue([])
  const model = useModel()
  const routing = useRouting() ?? routingOf(model)
  const id = SINGLETON_IDS.siteSettings
  const site = useLiveQuery<unknown>(SITE_QUERY, WATCHED, {
    id,
    translation: translationIdOf(id, languageOf(draft, routing.languages)),
    used: listAt(draft, 'sections').flatMap((section) => stringAt(section, '_ref') ?? []),
  })
  const [openedAt] = useState(() => new Date())
  const appearance = appearanceOf(draft, site, openedAt, routing)
  const has = useLetters(appearance.headline + appearance.company + appearance.printed)
  const look = cardLookOf(themeOf(valueAt(site, 'settings'), model.looks))
  const {length} = appearance.title
  const split = props.members.findIndex((each) => each.kind === 'field' && each.name === 'image')
  return (
    <Stack gap={5}>
      {site !== undefined && (
        <Example
          title="In search results"
          note={`The title has ${length} characters.${length > USUAL_TITLE ? ` Search engines may cut it after about ${USUAL_TITLE}.` : ''}`}
        >
          {appearance.isHidden && (
            <Card tone="caution" padding={3} radius={2}>
              <Text size={1}>Hidden from search engines, so this will not be shown.</Text>
            </Card>
          )}
          <SearchSnippet appearance={appearance} siteUrl={siteUrl} />
        </Example>
      )}
      <ObjectInputMembers {...props} members={props.members.slice(0, split)} />
      {site !== undefined && (
        <Example
          title="When the address is shared"
          note={
            appearance.sharingPicture
              ? 'Remove the sharing picture to have one drawn for you.'
              : 'Drawn for you. Add a sharing picture to use your own.'
          }
        >
          <SocialCard appearance={appearance} look={look} siteUrl={siteUrl} has={has} />
          <MissingLetters appearance={appearance} has={has} />
        </Example>
      )}
      <ObjectInputMembers {...props} members={props.members.slice(split)} />
    </Stack>
  )
}
