import {RestoreIcon} from '@sanity/icons/Restore'
import {TrashIcon} from '@sanity/icons/Trash'
import {definePlugin, type DocumentInspector} from 'sanity'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {RecentlyDeleted} from './recently-deleted.tsx'

const STOCK_HISTORY = 'sanity/structure/history'

const useMenuItem: DocumentInspector['useMenuItem'] = ({documentId}) => ({
  title: 'History',
  icon: RestoreIcon,
  showAsAction: true,
  // The store keeps no history of private documents.
  hidden: documentId.startsWith('private.'),
})

/** Lifts History out of the document's menu onto a button. List it after the structure tool. */
export const history = definePlugin<StudioSettings>((settings) => ({
  name: 'history',
  document: {
    inspectors: (inspectors) =>
      inspectors.map((each) => (each.name === STOCK_HISTORY ? {...each, useMenuItem} : each)),
  },
  tools: [
    {
      name: 'deleted',
      title: 'Recently deleted',
      icon: TrashIcon,
      component: () => <RecentlyDeleted {...settings} />,
    },
  ],
}))
