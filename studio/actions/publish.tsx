import {useClient, useDocumentOperation, type DocumentActionComponent} from 'sanity'
import {formerPathsAfter} from '../../schemas/publishing/renaming.ts'
import {scheduleIdOf} from '../../schemas/publishing/scheduling.ts'
import {listAt} from '../../schemas/rules/records.ts'
import {API} from '../data/use-live-query.ts'

/** Publishing also keeps the old address as a redirect, and replaces any scheduled version. */
export function withRedirect(useStock: DocumentActionComponent): DocumentActionComponent {
  const usePublish: DocumentActionComponent = (props) => {
    const stock = useStock(props)
    const client = useClient(API)
    const {patch} = useDocumentOperation(props.id, props.type)
    const {draft, published} = props
    return (
      stock && {
        ...stock,
        onHandle() {
          const formerPaths = formerPathsAfter(published, draft)
          if (draft && formerPaths.join() !== listAt(draft, 'formerPaths').join())
            patch.execute([{set: {formerPaths}}])
          stock.onHandle?.()
          void client.delete(scheduleIdOf(props.id))
        },
      }
    )
  }
  return Object.assign(usePublish, {action: useStock.action})
}
