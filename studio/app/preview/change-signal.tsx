import {useEffect} from 'react'
import {debounceTime} from 'rxjs'
import {definePlugin, useClient} from 'sanity'
import {IS_PRIVATE} from '../../../schemas/inbox/ids.ts'
import {PREVIEW_CHANNEL} from '../../../schemas/publishing/preview.ts'
import {changesTo} from '../data/changes.ts'
import {API} from '../data/use-live-query.ts'
import {PREVIEW_TOOL} from './preview-tool.ts'

function ChangeSignal() {
  const client = useClient(API)
  useEffect(() => {
    const channel = new BroadcastChannel(PREVIEW_CHANNEL)
    const changes = changesTo(client, `!(${IS_PRIVATE})`)
      .pipe(debounceTime(500))
      .subscribe(() => channel.postMessage('changed'))
    return () => {
      changes.unsubscribe()
      channel.close()
    }
  }, [client])
  return null
}

/**
 * Tells the preview of every stored change. Presentation's own signal follows only the open
 * document, starts some time after its form, and says nothing of a discarded draft.
 */
export const previewChangeSignal = definePlugin({
  name: 'preview-change-signal',
  studio: {
    components: {
      activeToolLayout: (props) => (
        <>
          {props.activeTool.name === PREVIEW_TOOL && <ChangeSignal />}
          {props.renderDefault(props)}
        </>
      ),
    },
  },
})
