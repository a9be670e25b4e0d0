import type {DocumentActionsResolver, NewDocumentOptionsResolver} from 'sanity'
import {SINGLETON_IDS} from '../../schemas/rules/ids.ts'

const isSingleton = (type: string) => Object.hasOwn(SINGLETON_IDS, type)

const REMOVING_OR_COPYING = new Set(['delete', 'duplicate', 'unpublish'])

/** There is always exactly one of each singleton. */
export const allowedActions: DocumentActionsResolver = (actions, {schemaType}) =>
  isSingleton(schemaType)
    ? actions.filter(({action = ''}) => !REMOVING_OR_COPYING.has(action))
    : actions

export const creatableTemplates: NewDocumentOptionsResolver = (templates) =>
  templates.filter(({templateId}) => !isSingleton(templateId))
