import {Button, Stack, Text} from '@sanity/ui'
import {useCallback} from 'react'
import {useClient, useCurrentUser} from 'sanity'
import {audit, readContent} from '../../../schemas/audit/audit.ts'
import {readLatestBackup} from '../../../schemas/audit/backups.ts'
import {listSamples} from '../../../schemas/audit/list-samples.ts'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {useModel} from '../config/model-context.tsx'
import {canPublish, seesInbox} from '../config/roles.ts'
import {Sheet} from '../parts/layout.tsx'
import {useLoaded} from '../parts/use-loaded.ts'
import {Waiting} from '../parts/waiting.tsx'
import {Group, Row} from './group.tsx'
import {Findings} from './findings.tsx'
import {SampleActions} from './sample-actions.tsx'

export function SiteHealth({apiVersion, siteUrl, sendsMail}: StudioSettings) {
  const client = useClient({apiVersion})
  const model = useModel()
  const user = useCurrentUser()
  const withInbox = seesInbox(user)
  const check = useCallback(async () => {
    const [stored, latestBackup] = await Promise.all([
      readContent(client, model),
      readLatestBackup(client),
    ])
    const setup = {siteUrl, sendsMail, seesInbox: withInbox, latestBackup}
    const report = audit(stored, setup, new Date(), model)
    const topics = report.topics.toSorted(
      (a, b) => Math.sign(b.findings.length) - Math.sign(a.findings.length),
    )
    return {...report, topics, samples: listSamples(stored, model)}
  }, [client, model, siteUrl, sendsMail, withInbox])
  const {value: report, problem, loading, reload} = useLoaded(check)
  const again = <Button text="Check again" mode="ghost" disabled={loading} onClick={reload} />

  return (
    <Sheet title="Site health" tools={again}>
      <Text muted size={1}>
        This checks what visitors see now. Click a finding to open its field, mend it, and publish.
      </Text>
      {report ? (
        <Stack gap={2}>
          <Group title="Launch checklist" count={report.checklist.filter(({done}) => !done).length}>
            {report.checklist.map(({title, done, advice, note, place}) => (
              <Row
                key={title}
                title={title}
                text={done ? (note ?? 'Done.') : advice}
                place={place}
                done={done}
              />
            ))}
          </Group>
          {report.topics.map(({topic, title, findings}) => (
            <Group key={topic} title={title} count={findings.length}>
              {topic === 'sample' && canPublish(user) && (
                <SampleActions siteUrl={siteUrl} samples={report.samples} onDone={reload} />
              )}
              <Findings findings={findings} onConfirmed={canPublish(user) ? reload : undefined} />
            </Group>
          ))}
        </Stack>
      ) : (
        <Waiting problem={problem} />
      )}
    </Sheet>
  )
}
