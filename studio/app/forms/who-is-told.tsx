import {Box, Button, Card, Flex} from '@sanity/ui'
import {useState} from 'react'
import {useCurrentUser} from 'sanity'
import {deliveryIdOf} from '../../../schemas/documents/form-delivery.ts'
import {publishedIdOf} from '../../../schemas/rules/ids.ts'
import {listAt, stringAt} from '../../../schemas/rules/records.ts'
import {seesInbox} from '../config/roles.ts'
import {useLiveQuery} from '../data/use-live-query.ts'
import {Typed} from '../parts/layout.tsx'
import {DeliveryDialog, type Delivery} from './delivery-dialog.tsx'

const VERSIONS = '_type == "form" && (_id in [$form, "drafts." + $form] || translationOf == $form)'

const QUERY = `{
  "delivery": *[_id == $id][0],
  "forms": *[${VERSIONS}] {fields}
}`

function summaryOf(delivery: unknown) {
  const own = listAt(delivery, 'recipients').join(', ') || 'those who are told of all enquiries'
  return listAt(delivery, 'routes').length > 0 ? `${own}, or others for certain answers` : own
}

function Recipients({form, original}: {form: unknown; original: string}) {
  const id = deliveryIdOf(original)
  const found = useLiveQuery<{delivery: Delivery | null; forms: unknown[]}>(
    QUERY,
    `_id == $id || (${VERSIONS})`,
    {id, form: original},
  )
  const [isOpen, setIsOpen] = useState(false)
  return (
    <Flex align="center" gap={2}>
      <Box flex={1} padding={2}>
        <Typed size={1}>Who is told: {found ? summaryOf(found.delivery) : '…'}</Typed>
      </Box>
      <Button
        text="Change"
        aria-label="Change who is told"
        mode="bleed"
        tone="primary"
        padding={2}
        disabled={!found}
        onClick={() => setIsOpen(true)}
      />
      {isOpen && found && (
        <DeliveryDialog
          id={id}
          delivery={found.delivery}
          forms={[form, ...found.forms]}
          onClose={() => setIsOpen(false)}
        />
      )}
    </Flex>
  )
}

/** The way from a form to its recipients, which are a private document of their own. */
export function WhoIsTold({form}: {form: unknown}) {
  const original = stringAt(form, 'translationOf') ?? publishedIdOf(stringAt(form, '_id') ?? '')
  return (
    <Card border radius={2} padding={1}>
      {seesInbox(useCurrentUser()) ? (
        <Recipients key={original} form={form} original={original} />
      ) : (
        <Box padding={2}>
          <Typed size={1} muted>
            Who is told of this form’s enquiries is private. Only staff with the Inbox see and
            change that.
          </Typed>
        </Box>
      )}
    </Card>
  )
}
