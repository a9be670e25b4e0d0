import {pathOf as pathIn, routingOf} from '../../schemas/model/routing.ts'
import {startersOf} from '../../schemas/publishing/starters.ts'
import {createSiteModel} from '../../web/server/render/site-model.ts'

/** That of a site with no config. */
export const model = createSiteModel()
export const routing = routingOf(model)
export const sections = [...model.sections.values()]
export const STARTERS = startersOf(routing.kinds, model)
export const SEED_SETUP = {model, startersDir: 'seed/starters'}

export const pathOf = (document) => pathIn(document, routing)
