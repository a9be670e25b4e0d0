import {Box, Button, Flex} from '@sanity/ui'
import {useState} from 'react'
import {useClient} from 'sanity'
import {readContent, type Topic} from '../../../schemas/audit/audit.ts'
import {confirmUpToDate} from '../../../schemas/audit/outdated.ts'
import {useModel} from '../config/model-context.tsx'
import {API} from '../data/use-live-query.ts'
import {useChange} from '../parts/use-change.ts'
import {Row} from './group.tsx'

const AT_ONCE = 200

interface FindingsProps {
  findings: Topic['findings']
  /** Left out for someone who can change nothing. */
  onConfirmed: (() => void) | undefined
}

export function Findings({findings, onConfirmed}: FindingsProps) {
  const client = useClient(API)
  const model = useModel()
  const {change, busy} = useChange()
  const [count, setCount] = useState(AT_ONCE)
  const rest = findings.length - count

  async function confirm(finding: Topic['findings'][number]) {
    const mutations = async () => confirmUpToDate(finding, await readContent(client, model), model)
    if (await change(`${finding.subject} is up to date`, mutations)) onConfirmed?.()
  }

  return (
    <>
      {findings.slice(0, count).map((finding) => {
        const {subject, message, place, behind} = finding
        return (
          <Flex key={place.id + place.path + message} align="center" gap={2}>
            <Box flex={1}>
              <Row title={subject} text={message} place={place} />
            </Box>
            {behind && onConfirmed && (
              <Box paddingRight={2}>
                <Button
                  text="Still up to date"
                  aria-label={`Still up to date: ${subject}`}
                  mode="ghost"
                  disabled={busy}
                  onClick={() => void confirm(finding)}
                />
              </Box>
            )}
          </Flex>
        )
      })}
      {rest > 0 && (
        <Box padding={3} paddingLeft={[3, 5]}>
          <Button
            text={`Show more (${rest} left)`}
            mode="ghost"
            onClick={() => setCount(count + AT_ONCE)}
          />
        </Box>
      )}
    </>
  )
}
