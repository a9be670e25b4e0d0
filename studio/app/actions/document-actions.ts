import type {
  DocumentActionComponent,
  DocumentActionsResolver,
  NewDocumentOptionsResolver,
} from 'sanity'
import {formDelivery} from '../../../schemas/documents/form-delivery.ts'
import {settingsTranslation} from '../../../schemas/documents/settings-translation.ts'
import {wording} from '../../../schemas/documents/wording.ts'
import {inboxTypes} from '../../../schemas/inbox/documents.ts'
import {languageOf} from '../../../schemas/languages/languages.ts'
import {GROUP_TYPE} from '../../../schemas/languages/translations.ts'
import type {Model} from '../../../schemas/model/model.ts'
import {hasAddress} from '../../../schemas/model/routing.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {isHome} from '../../../schemas/rules/paths.ts'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {canPublish, needsReview} from '../config/roles.ts'
import {CONTACT_TEMPLATE} from '../forms/starting-forms.ts'
import {languageInId} from '../languages/singletons.ts'
import {useLanguages} from '../languages/site-languages.tsx'
import {duplicateOnce} from './duplicate.tsx'
import {publishOnOneClick} from './publish.tsx'
import {useRetire} from './retire.tsx'
import {useSchedule} from './schedule.tsx'
import {shareDraftAction} from './share-draft.tsx'
import {useViewLive} from './view-live.tsx'
import {askForReview} from '../review/ask-for-review.tsx'
import {orReview} from '../review/or-review.ts'

const isSingleton = (type: string) =>
  Object.hasOwn(SINGLETON_IDS, type) || type === settingsTranslation.name || type === wording.name
/** Written by our own tools, and never in a form. */
const isRecordType = (type: string) =>
  type === GROUP_TYPE || [formDelivery, ...inboxTypes].some(({name}) => name === type)
const removesOrCopies = ({action = ''}: {action?: string}) =>
  ['delete', 'duplicate', 'unpublish'].includes(action)

const keepsToDrafts = ({action = ''}: {action?: string}) =>
  !['publish', 'unpublish', 'delete'].includes(action)

function notForHome(useStock: DocumentActionComponent): DocumentActionComponent {
  const useAction: DocumentActionComponent = (props) => {
    const stock = useStock(props)
    const languages = useLanguages()
    const isTranslated =
      languages && languageOf(props.published, languages) !== languages.offered[0]
    return isHome(props.published) && !isTranslated ? null : stock
  }
  return Object.assign(useAction, {action: useStock.action})
}

/** The default language keeps its home page, each singleton its original, and a copy of a lead would be public. */
export function documentActions(settings: StudioSettings, model: Model): DocumentActionsResolver {
  const useShareDraft = shareDraftAction(settings.siteUrl)
  const useAskForReview = askForReview(settings)
  function adapt(stock: DocumentActionComponent) {
    if (stock.action === 'publish') return orReview(publishOnOneClick(stock, settings), settings)
    return stock.action === 'duplicate' ? duplicateOnce(stock) : stock
  }
  return (given, {schemaType, documentId = '', currentUser, versionType}) => {
    if (isRecordType(schemaType)) return []
    if (versionType === 'revision') return given
    const stock = needsReview(currentUser)
      ? [useAskForReview, ...given.filter(keepsToDrafts).map(adapt)]
      : given.map(adapt)
    // A copy would be public, with their address in it.
    if (schemaType === 'host') return stock.filter(({action}) => action !== 'duplicate')
    if (languageInId(documentId))
      return stock.filter(({action}) => action !== 'duplicate').toSpliced(1, 0, useViewLive)
    if (isSingleton(schemaType))
      return [...stock.filter((action) => !removesOrCopies(action)), useViewLive]
    if (!hasAddress(schemaType, model)) return [...stock, useViewLive]
    const [main, ...others] = stock.map((each) => (removesOrCopies(each) ? notForHome(each) : each))
    const own = canPublish(currentUser) ? [useSchedule, useShareDraft, useRetire] : []
    return [...(main ? [main] : []), useViewLive, ...own, ...others]
  }
}

export const creatableTemplates: NewDocumentOptionsResolver = (templates, {creationContext}) =>
  templates
    .filter(({templateId}) => !isSingleton(templateId) && !isRecordType(templateId))
    .filter(({templateId}) => templateId !== CONTACT_TEMPLATE)
    // Only its own list gives a new host a private id.
    .filter(({templateId}) => templateId !== 'host' || creationContext.type === 'structure')
