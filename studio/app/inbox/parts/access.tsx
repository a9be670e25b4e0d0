import {useEffect, useState, type ReactNode} from 'react'
import {catchError, EMPTY, startWith, switchMap} from 'rxjs'
import {useClient, type CurrentUser} from 'sanity'
import {seesInbox} from '../../config/roles.ts'
import {changesTo} from '../../data/changes.ts'
import {API} from '../../data/use-live-query.ts'
import {Empty, Loading} from '../../parts/layout.tsx'

/**
 * To a role without the Inbox, the store answers as if it were empty, and the Studio knows only the
 * role that it started with. This asks again whenever its stream reopens, as it does on a new role.
 */
export function WithAccess({children}: {children: ReactNode}) {
  const client = useClient(API)
  const [hasAccess, setHasAccess] = useState<boolean>()
  useEffect(() => {
    const me = () =>
      client.observable.request<CurrentUser>({url: '/users/me'}).pipe(catchError(() => EMPTY))
    const subscription = changesTo(client, 'false')
      .pipe(startWith(undefined), switchMap(me))
      .subscribe((user) => setHasAccess(seesInbox(user)))
    return () => subscription.unsubscribe()
  }, [client])
  if (hasAccess === false)
    return <Empty>Your role has changed, and you no longer have access to the Inbox.</Empty>
  return hasAccess ? children : <Loading />
}
