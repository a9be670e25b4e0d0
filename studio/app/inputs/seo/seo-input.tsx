import {Card, Stack, Text} from '@sanity/ui'
import {useState, type ReactNode} from 'react'
import {ObjectInputMembers, useFormValue, type ObjectInputProps} from 'sanity'
import {routingOf} from '../../../../schemas/model/routing.ts'
import {SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {valueAt} from '../../../../schemas/rules/records.ts'
import {cardLookOf} from '../../../../schemas/theme/card-look.ts'
import {themeOf} from '../../../../schemas/theme/theme.ts'
import {useModel, useRouting} from '../../config/model-context.tsx'
import {useLiveQuery} from '../../data/use-live-query.ts'
import {useSiteUrl} from '../site-url.tsx'
import {appearanceOf} from './appearance.ts'
import {SearchSnippet} from './search-snippet.tsx'
import {SocialCard} from './social-card.tsx'

const USUAL_TITLE = 60

const SITE_QUERY = `{
  "settings": *[_id == $id][0],
  "sharedHeroes": *[_type == "sharedSection" && _id in path("*") && section[0]._type == "hero"]{_id, section}
}`
const WATCHED = '_id == $id || _type == "sharedSection"'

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
  const site = useLiveQuery<unknown>(SITE_QUERY, WATCHED, {id: SINGLETON_IDS.siteSettings})
  const [openedAt] = useState(() => new Date())
  const model = useModel()
  const appearance = appearanceOf(draft, site, openedAt, useRouting() ?? routingOf(model))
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
          <SocialCard appearance={appearance} look={look} siteUrl={siteUrl} />
        </Example>
      )}
      <ObjectInputMembers {...props} members={props.members.slice(split)} />
    </Stack>
  )
}
