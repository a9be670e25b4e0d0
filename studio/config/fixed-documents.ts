import type {DocumentActionsResolver, NewDocumentOptionsResolver} from 'sanity'
import {inboxTypes} from '../../schemas/inbox/documents.ts'
import {SINGLETON_IDS} from '../../schemas/rules/ids.ts'

const isSingleton = (type: string) => Object.hasOwn(SINGLETON_IDS, type)

const isInboxType = (type: string) => inboxTypes.some(({name}) => name === type)

const REMOVING_OR_COPYING = new Set(['delete', 'duplicate', 'unpublish'])

/** There is always exactly one of each singleton, and a copy of a lead would get a public id. */
export const allowedActions: DocumentActionsResolver = (actions, {schemaType}) =>
  isInboxType(schemaType)
    ? []
    : isSingleton(schemaType)
      ? actions.filter(({action = ''}) => !REMOVING_OR_COPYING.has(action))
      : actions

export const creatableTemplates: NewDocumentOptionsResolver = (templates) =>
  templates.filter(({templateId}) => !isSingleton(templateId) && !isInboxType(templateId))
