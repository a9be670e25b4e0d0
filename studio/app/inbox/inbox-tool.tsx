import type {Tool} from 'sanity'
import {route} from 'sanity/router'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {iconOf} from '../config/icons.tsx'
import {InboxProvider} from './data/inbox-context.tsx'
import {Inbox} from './inbox.tsx'

export const inboxTool = (settings: StudioSettings): Tool => ({
  name: 'inbox',
  title: 'Inbox',
  icon: iconOf('inbox'),
  router: route.create('/', [route.create('/:view', [route.create('/:key')])]),
  component: () => (
    <InboxProvider settings={settings}>
      <Inbox />
    </InboxProvider>
  ),
})
