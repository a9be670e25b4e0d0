import type {
  DocumentActionComponent,
  DocumentActionsResolver,
  NewDocumentOptionsResolver,
} from 'sanity'
import {inboxTypes} from '../../../schemas/inbox/documents.ts'
import type {Model} from '../../../schemas/model/model.ts'
import {hasAddress} from '../../../schemas/model/routing.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {isHome} from '../../../schemas/rules/paths.ts'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {canEdit} from '../config/roles.ts'
import {duplicateOnce} from './duplicate.tsx'
import {publishOnOneClick} from './publish.tsx'
import {useRetire} from './retire.tsx'
import {useSchedule} from './schedule.tsx'
import {shareDraftAction} from './share-draft.tsx'
import {useViewLive} from './view-live.tsx'

const isSingleton = (type: string) => Object.hasOwn(SINGLETON_IDS, type)
const isInboxType = (type: string) => inboxTypes.some(({name}) => name === type)
const removesOrCopies = ({action = ''}: {action?: string}) =>
  ['delete', 'duplicate', 'unpublish'].includes(action)

function notForHome(useStock: DocumentActionComponent): DocumentActionComponent {
  const useAction: DocumentActionComponent = (props) => {
    const stock = useStock(props)
    return isHome(props.published) ? null : stock
  }
  return Object.assign(useAction, {action: useStock.action})
}

/** There is always one home page and one of each singleton, and a copy of a lead would be public. */
export function documentActions(settings: StudioSettings, model: Model): DocumentActionsResolver {
  const useShareDraft = shareDraftAction(settings.siteUrl)
  function adapt(stock: DocumentActionComponent) {
    if (stock.action === 'publish') return publishOnOneClick(stock, settings)
    return stock.action === 'duplicate' ? duplicateOnce(stock) : stock
  }
  return (given, {schemaType, currentUser, versionType}) => {
    if (isInboxType(schemaType)) return []
    if (versionType === 'revision') return given
    const stock = given.map(adapt)
    if (isSingleton(schemaType))
      return [...stock.filter((action) => !removesOrCopies(action)), useViewLive]
    if (!hasAddress(schemaType, model)) return [...stock, useViewLive]
    const [main, ...others] = stock.map((each) => (removesOrCopies(each) ? notForHome(each) : each))
    const own = canEdit(currentUser) ? [useSchedule, useShareDraft, useRetire] : []
    return [...(main ? [main] : []), useViewLive, ...own, ...others]
  }
}

export const creatableTemplates: NewDocumentOptionsResolver = (templates) =>
  templates.filter(({templateId}) => !isSingleton(templateId) && !isInboxType(templateId))
