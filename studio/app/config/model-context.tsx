import {createContext, use} from 'react'
import {definePlugin} from 'sanity'
import {GROUP_TYPE} from '../../../schemas/languages/translations.ts'
import type {Model} from '../../../schemas/model/model.ts'
import {routingFrom, routingQuery} from '../../../schemas/model/routing.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {useLiveQuery} from '../data/use-live-query.ts'

const ModelContext = createContext<Model | undefined>(undefined)

export function useModel() {
  const model = use(ModelContext)
  if (!model) throw new Error('useModel() works inside the Studio.')
  return model
}

const WATCHED = `_id in ["${SINGLETON_IDS.siteStructure}", "${SINGLETON_IDS.siteSettings}"]
  || (_type in ["page", "${GROUP_TYPE}"] && _id in path("*"))`

/** As it is published. Undefined until that is known. */
export function useRouting() {
  const model = useModel()
  const result = useLiveQuery<unknown>(routingQuery(model), WATCHED)
  return result === undefined ? undefined : routingFrom(result, model)
}

export const provideModel = definePlugin<Model>((model) => ({
  name: 'model',
  studio: {
    components: {
      layout: (props) => <ModelContext value={model}>{props.renderDefault(props)}</ModelContext>,
    },
  },
}))
