import {definePlugin} from 'sanity'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {iconOf} from '../config/icons.tsx'
import {isAdministrator} from '../config/roles.ts'
import {Staff} from './staff.tsx'

/** Accounts are the embedded store's own. Hosted Sanity manages its people itself. */
export const staff = definePlugin<StudioSettings>(({apiVersion}) => {
  const tool = {
    name: 'staff',
    icon: iconOf('users'),
    component: () => <Staff apiVersion={apiVersion} />,
  }
  return {
    name: 'staff',
    tools: (tools, {currentUser}) => [
      ...tools,
      {...tool, title: isAdministrator(currentUser) ? 'Staff' : 'My account'},
    ],
  }
})
