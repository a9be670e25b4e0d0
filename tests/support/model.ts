import {createModel} from '../../schemas/model/model.ts'
import {pathOf as pathIn, routingOf} from '../../schemas/model/routing.ts'
import {startersOf} from '../../schemas/publishing/starters.ts'

/** That of a site with no config. It has no components, so plain Node can load it. */
export const model = createModel()
export const routing = routingOf(model)
export const sections = [...model.sections.values()]
export const STARTERS = startersOf(routing.kinds, model)
export const SEED_SETUP = {model, startersDir: 'seed/starters'}

export const pathOf = (document) => pathIn(document, routing)
