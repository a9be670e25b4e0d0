import type {SanityClient} from '@sanity/client'
import {createImageUrlBuilder} from '@sanity/image-url'
import type {Logger} from 'pino'
import {IN_ENGLISH} from '../../../../schemas/languages/locale.ts'
import type {Model} from '../../../../schemas/model/model.ts'
import {routingOf} from '../../../../schemas/model/routing.ts'
import type {PrivateFiles} from '../../base/store.ts'
import {resolveValue} from './resolve.ts'
import type {Scope} from './scope.ts'
import type {Outline} from '../source/outline.ts'
import {OutlineKeeper} from '../source/outline-keeper.ts'
import {Params} from '../source/params.ts'
import type {Reads} from '../source/reads.ts'
import {directSource, recordingSource} from '../source/source.ts'
import {Timeline} from '../source/timeline.ts'

export interface ContentOptions {
  model: Model
  client: SanityClient
  /** What image and file addresses start with: embedded a path, so that any host name works. */
  assetsUrl: string
  siteUrl: string
  now: () => Date
  log: Logger
  /** Google Analytics' measurement id, if visitors are to be asked for it. */
  analyticsId?: string
  /** Set where the server can keep statistics. Site settings may still turn them off. */
  counting?: {everyMs: number}
  privateFiles?: PrivateFiles
  preview?: Scope['preview']
  /** Set for a reply that may be cached. */
  reads?: Reads
  /** Used without `reads`. With neither, the first path or list that is wanted reads a whole outline. */
  loadOutline?: () => Promise<Outline>
}

/** A scope for one render, or one mail. */
export function createScope(options: ContentOptions): Scope {
  const {model, client, assetsUrl, now, log, preview, reads} = options
  const {loadOutline = () => new OutlineKeeper(client, model).current()} = options
  const {projectId = '', dataset = ''} = client.config()
  const timeline = reads?.timeline ?? new Timeline(now())
  return {
    model,
    routing: routingOf(model),
    locale: IN_ENGLISH,
    isTranslated: false,
    depth: 0,
    source: reads ? recordingSource(reads) : directSource(client, loadOutline, timeline.now),
    images: createImageUrlBuilder({baseUrl: assetsUrl, projectId, dataset}),
    filesUrl: `${assetsUrl}/files/${projectId}/${dataset}/`,
    keepsFiles: Boolean(options.privateFiles),
    timeline,
    params: new Params(),
    timeZone: 'UTC',
    facts: {},
    at: '',
    preview,
    warn: (at, problem) =>
      log[preview ? 'debug' : 'warn'](`Left out of the page: ${at} ${problem}`),
    resolve: resolveValue,
  }
}
