import {JOB_PREFIX, leadId} from '../../../../schemas/inbox/ids.ts'
import type {Config} from '../../base/config.ts'
import type {ContentOptions} from '../../content/resolve/create-scope.ts'
import {mailChannel} from '../mail/mail-channel.ts'
import {backendChannel, webhookChannel} from './deliveries.ts'
import {createWorker, type Channels} from './worker.ts'

const POLL_MS = 15_000
const PRUNE_MS = 24 * 3_600_000
/** A lead that is no longer spam lets its mail go on. */
const WAKING = [JOB_PREFIX, leadId('')]

export function channelsFor(
  {smtp, formsBackend, leadWebhookUrl}: Pick<Config, 'smtp' | 'formsBackend' | 'leadWebhookUrl'>,
  content: ContentOptions,
): Channels {
  return {
    mail: smtp && mailChannel(smtp, content),
    backend: formsBackend && backendChannel(formsBackend),
    webhook: leadWebhookUrl ? webhookChannel(leadWebhookUrl, content) : undefined,
  }
}

/** Sends a new job at once, and looks regularly for reminders and retries that have come due. */
export function startOutbox(config: Config, content: ContentOptions, pollMs = POLL_MS) {
  const worker = createWorker(channelsFor(config, content), content)
  const run = () => void worker.run()
  const poll = () => void worker.poll()
  const timers = [setInterval(poll, pollMs), setInterval(() => void worker.prune(), PRUNE_MS)]
  run()
  return {
    documentsChanged: (ids: readonly string[]) => {
      // After the writer has had its answer.
      if (ids.some((id) => WAKING.some((prefix) => id.startsWith(prefix)))) setImmediate(run)
    },
    anythingChanged: poll,
    stop: () => {
      timers.forEach(clearInterval)
      return worker.stop()
    },
  }
}
