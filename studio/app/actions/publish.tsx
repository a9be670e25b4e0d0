import {useToast} from '@sanity/ui/toast'
import {filter, take} from 'rxjs'
import {
  useClient,
  useDocumentOperation,
  useDocumentStore,
  type DocumentActionComponent,
} from 'sanity'
import {formerPathsAfter} from '../../../schemas/publishing/renaming.ts'
import {scheduleIdOf} from '../../../schemas/publishing/scheduling.ts'
import {listAt} from '../../../schemas/rules/records.ts'
import {API} from '../data/use-live-query.ts'

/** Publishing also keeps the old address as a redirect, and replaces any scheduled version. */
export function withRedirect(useStock: DocumentActionComponent): DocumentActionComponent {
  const usePublish: DocumentActionComponent = (props) => {
    const stock = useStock(props)
    const client = useClient(API)
    const store = useDocumentStore()
    const {patch} = useDocumentOperation(props.id, props.type)
    const toast = useToast()
    const {draft, published} = props
    const cancelSchedule = () =>
      client.delete(scheduleIdOf(props.id)).catch(() =>
        toast.push({
          status: 'warning',
          title: 'Published, but a scheduled version may remain',
          description: 'The store did not answer. Look under Content → Scheduled.',
          closable: true,
          duration: Infinity,
        }),
      )
    return (
      stock && {
        ...stock,
        onHandle() {
          const formerPaths = formerPathsAfter(published, draft)
          if (draft && formerPaths.join() !== listAt(draft, 'formerPaths').join())
            patch.execute([{set: {formerPaths}}])
          // Validation or the store may yet refuse. Unlike an effect, this outlives a closed form.
          store.pair
            .operationEvents(props.id, props.type)
            .pipe(
              filter(({type, op}) => type === 'success' && op === 'publish'),
              take(1),
            )
            .subscribe(() => void cancelSchedule())
          stock.onHandle?.()
        },
      }
    )
  }
  return Object.assign(usePublish, {action: useStock.action})
}
