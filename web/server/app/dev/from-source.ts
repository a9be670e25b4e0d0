// What Vite runs. It is evaluated again when anything that it imports has changed.
import config from '#config'
import {createSiteModel} from '../../render/site-model.ts'
import {checkConfig} from '../check-config.ts'
import {startServerApp, type ServerOptions} from '../server-app.ts'

export function startFromSource(
  options: Omit<ServerOptions, 'model'>,
  starters: readonly string[],
) {
  checkConfig(config, starters)
  return startServerApp({...options, model: createSiteModel(config)})
}
