import {definePlugin} from 'sanity'
import {route} from 'sanity/router'
import {iconOf} from '../config/icons.tsx'
import {seesInbox} from '../config/roles.ts'
import {Dashboard} from './dashboard.tsx'
import {REDIRECT_FROM} from './not-found.tsx'

const tool = {
  name: 'statistics',
  title: 'Statistics',
  icon: iconOf('chart-line'),
  router: route.create('/', [route.create('/:period')]),
  component: Dashboard,
}

/** It counts leads, so it is for those who see the Inbox. */
export const statistics = definePlugin({
  name: 'statistics',
  tools: (tools, {currentUser}) => (seesInbox(currentUser) ? [...tools, tool] : tools),
  schema: {
    templates: [
      {
        id: REDIRECT_FROM,
        title: 'Redirect',
        schemaType: 'redirect',
        parameters: [{name: 'from', type: 'string'}],
        value: ({from}: {from: string}) => ({from}),
      },
    ],
  },
})
