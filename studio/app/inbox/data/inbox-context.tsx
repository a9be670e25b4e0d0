import {createContext, use, useEffect, useMemo, useState, type ReactNode} from 'react'
import {useClient, type SanityClient} from 'sanity'
import {IS_PRIVATE} from '../../../../schemas/inbox/ids.ts'
import type {StudioSettings} from '../../../../schemas/rules/studio-settings.ts'

const SETTLE_MS = 150

interface Inbox {
  client: SanityClient
  siteUrl: string
  /** Rises whenever a private document changes, whoever changed it. */
  version: number
}

const InboxContext = createContext<Inbox | undefined>(undefined)

export function InboxProvider({
  settings,
  children,
}: {
  settings: StudioSettings
  children: ReactNode
}) {
  const client = useClient({apiVersion: settings.apiVersion})
  const [version, setVersion] = useState(0)

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    const refresh = () => {
      clearTimeout(timer)
      timer = setTimeout(() => setVersion((last) => last + 1), SETTLE_MS)
    }
    // A welcome follows each reconnection, when changes may have been missed.
    const events = client
      .listen(
        `*[${IS_PRIVATE}]`,
        {},
        {events: ['welcome', 'mutation'], includeResult: false, visibility: 'query'},
      )
      .subscribe({next: refresh, error: refresh})
    return () => {
      clearTimeout(timer)
      events.unsubscribe()
    }
  }, [client])

  const inbox = useMemo(
    () => ({client, siteUrl: settings.siteUrl, version}),
    [client, settings, version],
  )
  return <InboxContext value={inbox}>{children}</InboxContext>
}

export function useInbox(): Inbox {
  const inbox = use(InboxContext)
  if (!inbox) throw new Error('Render this component inside <InboxProvider>.')
  return inbox
}
