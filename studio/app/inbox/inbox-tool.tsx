import type {Tool} from 'sanity'
import {route} from 'sanity/router'
import {iconOf} from '../config/icons.tsx'
import {Inbox} from './inbox.tsx'

export const inboxTool: Tool = {
  name: 'inbox',
  title: 'Inbox',
  icon: iconOf('inbox'),
  router: route.create('/', [route.create('/:view', [route.create('/:key')])]),
  component: Inbox,
}
