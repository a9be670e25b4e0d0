import type {SanityClient} from '@sanity/client'
import type {Logger} from 'pino'
import {PostIndex} from '../source/post-index.ts'
import {resolveValue} from './resolve.ts'
import type {Scope} from './scope.ts'
import {Params} from '../source/params.ts'
import {createSource} from '../source/source.ts'
import {Timeline} from '../source/timeline.ts'

export interface ContentOptions {
  client: SanityClient
  /** What image and file addresses start with. */
  assetsUrl: string
  siteUrl: string
  now: () => Date
  log: Logger
  /** Google Analytics' measurement id, if visitors are to be asked for it. */
  analyticsId?: string
  preview?: Scope['preview']
  /** One that is kept up to date with published posts. Otherwise each search makes its own. */
  postIndex?: PostIndex
}

/** A scope for one render, or one mail. */
export function createScope(options: ContentOptions): Scope {
  const {client, assetsUrl, now, log, preview, postIndex} = options
  return {
    source: createSource(client, assetsUrl),
    searchablePosts: () => (postIndex ?? new PostIndex(client)).posts(),
    timeline: new Timeline(now()),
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
