import type {SanityClient} from '@sanity/client'
import type {Logger} from 'pino'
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
}

/** A scope for one render, or one mail. */
export function createScope({client, assetsUrl, now, log, preview}: ContentOptions): Scope {
  return {
    source: createSource(client, assetsUrl),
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
