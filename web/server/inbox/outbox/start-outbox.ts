import {setImmediate as nextTick} from 'node:timers/promises'
import {JOB_PREFIX, leadId} from '../../../../schemas/inbox/ids.ts'
import type {Config} from '../../base/config.ts'
import {mailChannel} from '../mail/mail-channel.ts'
import {backendChannel, webhookChannel} from './deliveries.ts'
import {hookChannel, type HookOptions} from './lead-hooks.ts'
import {createWorker, type Channels} from './worker.ts'
import {type MailOptions} from '../mail/post.ts'

const SHORTEST_SLEEP_MS = 250
const LONGEST_SLEEP_MS = 15_000
const PRUNE_MS = 24 * 3_600_000
/** A lead that is no longer spam lets its mail go on. */
const WAKING = [JOB_PREFIX, leadId('')]

export function channelsFor(
  {smtp, formsBackend, leadWebhookUrl}: Pick<Config, 'smtp' | 'formsBackend' | 'leadWebhookUrl'>,
  content: MailOptions & HookOptions,
): Channels {
  return {
    mail: smtp && mailChannel(smtp, content),
    backend: formsBackend && backendChannel(formsBackend),
    webhook: leadWebhookUrl ? webhookChannel(leadWebhookUrl, content) : undefined,
    hook: hookChannel(content),
  }
}

/** Sends a new job at once, and sleeps until the next reminder or retry is due. */
export function startOutbox(
  config: Config,
  content: MailOptions & HookOptions,
  longestMs = LONGEST_SLEEP_MS,
) {
  const worker = createWorker(channelsFor(config, content), content)
  const pruning = setInterval(() => void worker.prune(), PRUNE_MS)
  let timer: ReturnType<typeof setTimeout> | undefined
  let looking = Promise.resolve()
  let isQueued = false
  let stopped = false

  async function look() {
    // After the writer has had its answer.
    await nextTick()
    isQueued = false
    if (stopped) return
    const waitMs = await worker.look()
    clearTimeout(timer)
    timer = setTimeout(wake, Math.min(longestMs, Math.max(SHORTEST_SLEEP_MS, waitMs)))
  }

  function wake() {
    if (isQueued) return
    isQueued = true
    looking = looking.then(look)
  }

  wake()
  return {
    documentsChanged: (ids: readonly string[]) => {
      if (ids.some((id) => WAKING.some((prefix) => id.startsWith(prefix)))) wake()
    },
    anythingChanged: wake,
    async stop() {
      stopped = true
      clearInterval(pruning)
      await Promise.all([worker.stop(), looking])
      clearTimeout(timer)
    },
  }
}
