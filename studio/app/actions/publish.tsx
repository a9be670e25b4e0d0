import {useToast, type ToastParams} from '@sanity/ui/toast'
import {useRef, useState} from 'react'
import {useClient, useSchema, type DocumentActionComponent, type SanityClient} from 'sanity'
import {formerPathsAfter} from '../../../schemas/publishing/renaming.ts'
import {scheduleIdOf} from '../../../schemas/publishing/scheduling.ts'
import {hasAddress} from '../../../schemas/rules/paths.ts'
import {listAt, stringAt, valueAt} from '../../../schemas/rules/records.ts'
import {API} from '../data/use-live-query.ts'
import {reasonOf} from '../parts/use-loaded.ts'
import {useFinalVerdict, useVerdict, type Saved} from './verdict.ts'

const INVALID = {title: 'Not published', description: 'Mend the marked fields first.'}

const SCHEDULE_REMAINS: ToastParams = {
  status: 'warning',
  title: 'Published, but a scheduled version may remain',
  description: 'The store did not answer. Look under Content → Scheduled.',
  closable: true,
  duration: Infinity,
}

const failureOf = (error: unknown) =>
  Number(valueAt(error, 'statusCode')) < 500
    ? {title: 'Not published', description: reasonOf(error)}
    : {title: 'The store did not answer', description: 'Look whether it was published.'}

/** The old address is kept in a transaction of its own, or History could not open that revision. */
async function send(client: SanityClient, publishedId: string, {draft, published}: Saved) {
  const ids = {publishedId, draftId: `drafts.${publishedId}`}
  const formerPaths = formerPathsAfter(published, draft)
  if (formerPaths.join() !== listAt(draft, 'formerPaths').join()) {
    const patch = {set: {formerPaths}}
    await client.action({actionType: 'sanity.action.document.edit', ...ids, patch})
  }
  const ifPublishedRevisionId = published?._rev
  await client.action({actionType: 'sanity.action.document.publish', ...ids, ifPublishedRevisionId})
}

function usePublishing(id: string, type: string) {
  const client = useClient(API)
  const finalVerdict = useFinalVerdict(id, type)
  const kind = useSchema().get(type)?.title
  const {push} = useToast()
  const [busy, setBusy] = useState(false)
  // The button learns of `busy` too late for a double click.
  const isUnderway = useRef(false)
  const fail = (words: ToastParams) =>
    push({id: 'publish', status: 'error', closable: true, duration: 30_000, ...words})

  async function publish() {
    const verdict = await finalVerdict()
    const {draft, hasErrors} = verdict
    if (hasErrors) return fail(INVALID)
    if (!draft) return fail({title: 'This draft has just been published or discarded'})
    await send(client, id, verdict)
    const name = stringAt(draft, 'title') ?? stringAt(draft, 'name') ?? kind
    push({id: 'publish', status: 'success', title: `${name} was published`, closable: true})
    if (hasAddress(type)) await client.delete(scheduleIdOf(id)).catch(() => push(SCHEDULE_REMAINS))
    return undefined
  }

  async function start() {
    if (isUnderway.current) return
    isUnderway.current = true
    setBusy(true)
    await publish().catch((error: unknown) => fail(failureOf(error)))
    isUnderway.current = false
    setBusy(false)
  }

  return {start, busy}
}

/**
 * One click publishes or says why not, even if the form is then closed. Sanity's own action acts on
 * a stale verdict, and any edit or autosave cancels it unseen, so only its looks and rights are kept.
 * Publishing also keeps the old address as a redirect, and replaces any scheduled version.
 */
export function publishOnOneClick(useStock: DocumentActionComponent): DocumentActionComponent {
  const usePublish: DocumentActionComponent = (props) => {
    const stock = useStock(props)
    const {hasErrors} = useVerdict(props.id, props.type)
    const {start, busy} = usePublishing(props.id, props.type)
    if (!stock?.onHandle || !props.draft) return stock
    if (busy) return {...stock, label: 'Publishing…', title: undefined, disabled: true}
    return {
      ...stock,
      disabled: hasErrors,
      title: hasErrors ? stock.title : undefined,
      shortcut: hasErrors ? null : 'Ctrl+Alt+P',
      onHandle: () => void start(),
    }
  }
  return Object.assign(usePublish, {action: useStock.action})
}
