import {useToast} from '@sanity/ui/toast'
import {useState} from 'react'
import {useClient} from 'sanity'
import type {Mutation} from '../../../schemas/inbox/mutations.ts'
import {stringAt, valueAt} from '../../../schemas/rules/records.ts'
import {API} from '../../data/use-live-query.ts'

const CONFLICT = 'Someone else has just changed this, or taken that time. Look again, then retry.'

/** Commits a change as one transaction, and says how it went. Resolves to true if it was stored. */
export function useChange() {
  const client = useClient(API)
  const {push} = useToast()
  const [busy, setBusy] = useState(false)

  async function change(done: string, mutations: (now: Date) => Mutation[] | Promise<Mutation[]>) {
    setBusy(true)
    try {
      await client.mutate(await mutations(new Date()), {returnDocuments: false})
      push({id: 'inbox', status: 'success', title: done, duration: 2500})
      return true
    } catch (error) {
      const description =
        valueAt(error, 'statusCode') === 409 ? CONFLICT : stringAt(error, 'message')
      push({
        id: 'inbox',
        status: 'error',
        title: 'Nothing was changed',
        description,
        closable: true,
      })
      return false
    } finally {
      setBusy(false)
    }
  }

  return {change, busy}
}
