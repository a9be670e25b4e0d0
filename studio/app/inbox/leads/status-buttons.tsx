import {Button, Flex} from '@sanity/ui'
import {LEAD_STATUSES} from '../../../../schemas/inbox/documents.ts'
import {setStatus} from '../../../../schemas/inbox/lead-changes.ts'
import {markSpam} from '../../../../schemas/inbox/spam.ts'
import {capitalised} from '../../parts/layout.tsx'
import {useChange} from '../../parts/use-change.ts'
import {NotSpam, type StatusProps} from './not-spam.tsx'

export function StatusButtons(props: StatusProps) {
  const {lead, booking} = props
  const {change, busy} = useChange()
  const isSpam = lead.status === 'spam'
  // Not spam has a line of its own, so that no status takes its place under a second tap.
  return (
    <>
      <Flex as="fieldset" aria-label="Status" gap={2} wrap="wrap" style={{border: 0}}>
        {LEAD_STATUSES.map((status) => (
          <Button
            key={status}
            text={capitalised(status)}
            mode={status === lead.status ? 'default' : 'ghost'}
            aria-pressed={status === lead.status}
            disabled={busy || isSpam}
            onClick={() =>
              void change(`Marked as ${status}`, () =>
                status === 'spam' ? markSpam(lead, booking) : setStatus(lead, status),
              )
            }
          />
        ))}
      </Flex>
      {isSpam && <NotSpam {...props} />}
    </>
  )
}
