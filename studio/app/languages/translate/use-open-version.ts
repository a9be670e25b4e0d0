import {useClient} from 'sanity'
import {usePresentationParams} from 'sanity/presentation'
import {useRouter} from 'sanity/router'
import {fetchRouting, pathOf} from '../../../../schemas/model/routing.ts'
import {formPreviewPath, previewPathOf} from '../../../../schemas/publishing/preview.ts'
import {useModel} from '../../config/model-context.tsx'
import {API} from '../../data/use-live-query.ts'

/** Opens a version's form. A preview beside the form goes to that version's page too. */
export function useOpenVersion() {
  const client = useClient(API)
  const model = useModel()
  const {navigateIntent} = useRouter()
  const isPreviewing = Boolean(usePresentationParams(false))

  async function pathTo(id: string, type: string) {
    if (type === 'form') return formPreviewPath(id)
    const [routing, [draft, published]] = await Promise.all([
      fetchRouting(client.withConfig({perspective: 'drafts'}), model),
      client.getDocuments([`drafts.${id}`, id]),
    ])
    return pathOf(draft ?? published, routing)
  }

  return async ({id, type}: {id: string; type: string}) => {
    // The form is worth opening even if the preview cannot follow.
    const path = isPreviewing && (await pathTo(id, type).catch(() => undefined))
    navigateIntent('edit', {id, type, ...(path && {preview: previewPathOf(path)})})
  }
}
