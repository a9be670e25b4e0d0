import {definePlugin, type Tool} from 'sanity'
import {route} from 'sanity/router'
import {iconOf} from '../config/icons.tsx'
import {Inbox} from './inbox.tsx'
import {seesInbox} from '../config/roles.ts'

const inboxTool: Tool = {
  name: 'inbox',
  title: 'Inbox',
  icon: iconOf('inbox'),
  router: route.create('/', [route.create('/:view', [route.create('/:key')])]),
  component: Inbox,
}

export const inbox = definePlugin({
  name: 'inbox',
  tools: (tools, {currentUser}) => (seesInbox(currentUser) ? [...tools, inboxTool] : tools),
})
