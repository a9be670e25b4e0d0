import {useEffect, useState} from 'react'
import {useDocumentStore} from 'sanity'

/** A query's result on published content, kept up to date. Undefined until it has arrived. */
export function usePublished(query: {fetch: string; listen: string} | string, id: string): unknown {
  const store = useDocumentStore()
  const [result, setResult] = useState<unknown>()
  useEffect(() => {
    const subscription = store
      .listenQuery(query, {id}, {perspective: 'published'})
      .subscribe({next: setResult, error: () => setResult(undefined)})
    return () => subscription.unsubscribe()
  }, [store, query, id])
  return result
}
