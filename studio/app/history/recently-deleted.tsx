import {Button, Card, Flex, Stack, Text} from '@sanity/ui'
import {useCallback} from 'react'
import {useClient, useCurrentUser, useUser, type SanityClient} from 'sanity'
import {useRouter} from 'sanity/router'
import {subjectOf} from '../../../schemas/audit/finding.ts'
import {namedLanguageOf} from '../../../schemas/languages/languages.ts'
import {languageName} from '../../../schemas/languages/names.ts'
import {routingOf, type Routing} from '../../../schemas/model/routing.ts'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {useModel, useRouting} from '../config/model-context.tsx'
import {canEdit, canPublish} from '../config/roles.ts'
import {languageInId} from '../languages/singletons.ts'
import {Buttons, Empty, Sheet, shortMoment} from '../parts/layout.tsx'
import {useAttempt} from '../parts/use-attempt.ts'
import {useLoaded} from '../parts/use-loaded.ts'
import {Waiting} from '../parts/waiting.tsx'
import {bringBack} from './bring-back.ts'
import {DAYS_LISTED, findDeleted, type Deleted} from './find-deleted.ts'

function DeletedRow({
  client,
  deleted,
  routing,
}: {
  client: SanityClient
  deleted: Deleted
  routing: Routing
}) {
  const [person] = useUser(deleted.by)
  const {navigateIntent} = useRouter()
  const {attempt, busy} = useAttempt()
  const user = useCurrentUser()
  const mayRestore = canEdit(user)
  const subject = subjectOf(deleted.document, routing)
  const language =
    languageInId(deleted.id) ?? namedLanguageOf(deleted.document, routing.languages.types)

  const {document: last, live} = deleted
  const restore = (document: Deleted['document']) => () =>
    void attempt('It is back as a draft. Publish it to put it on the site.', async () => {
      await bringBack(client, {...deleted, document}, canPublish(user))
      navigateIntent('edit', {id: deleted.id, type: deleted.document._type})
    })

  return (
    <Card as="section" aria-label={subject} border radius={3} padding={3}>
      <Flex align="center" gap={3} wrap="wrap">
        <Stack gap={3} padding={1} style={{flex: '1 1 14rem'}}>
          <Text weight="medium">{subject}</Text>
          <Text size={1} muted>
            {language && `${languageName(language)} · `}
            Deleted {shortMoment(deleted.at)}
            {person?.displayName && ` by ${person.displayName}`}
          </Text>
        </Stack>
        {mayRestore && (
          <Buttons>
            {live && (
              <Button
                text="Bring back what was live"
                mode="ghost"
                disabled={busy}
                onClick={restore(live)}
              />
            )}
            <Button
              text={live ? 'Bring back the last draft' : 'Bring back'}
              mode="ghost"
              disabled={busy}
              onClick={restore(last)}
            />
          </Buttons>
        )}
      </Flex>
    </Card>
  )
}

export function RecentlyDeleted({apiVersion, hosted}: StudioSettings) {
  const model = useModel()
  const routing = useRouting() ?? routingOf(model)
  const client = useClient({apiVersion})
  const {value, problem} = useLoaded(
    useCallback(() => findDeleted(client, new Date(), model), [client, model]),
  )
  return (
    <Sheet title="Recently deleted">
      <Text muted size={1}>
        What was deleted in the last {DAYS_LISTED} days comes back as a draft. To undo an edit, open
        the document and click History, the clock at its top right.
        {hosted &&
          ' Sanity keeps history for as long as your plan allows: three days on the free one.'}
      </Text>
      {!value && <Waiting problem={problem} />}
      {value?.length === 0 && <Empty>Nothing has been deleted lately.</Empty>}
      <Stack gap={2}>
        {value?.map((deleted) => (
          <DeletedRow key={deleted.id} client={client} routing={routing} deleted={deleted} />
        ))}
      </Stack>
    </Sheet>
  )
}
