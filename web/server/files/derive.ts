import {LRUCache} from 'lru-cache'
import {PRINT_ANCHOR} from '../../../schemas/rules/anchors.ts'
import {pictureReader} from '../base/embed-picture.ts'
import {SECURITY_HEADERS} from '../base/headers.ts'
import {Reply} from '../base/reply.ts'
import type {FetchAsset} from '../base/store.ts'
import type {Outcome} from '../content/view/load-view.ts'
import {fingerprintOf, socialCardOf} from '../content/view/social-card.ts'
import type {PageOptions} from '../render/page-options.ts'
import {makersOnThread} from './makers-on-thread.ts'
import {createMakers} from './makers.ts'

const MOST_LETTERS_LOGGED = 20

type Page = Extract<Outcome, {status: 200}>

/** Gives nothing for a page that has no such file. */
export type Derive = (page: Page, path: string) => Promise<Reply | undefined>

export const headersFor = (type: string) => ({...SECURITY_HEADERS, 'content-type': type})

export interface DeriveOptions extends Pick<PageOptions, 'siteUrl' | 'log' | 'model'> {
  fetchAsset: FetchAsset
  /** The built `files-thread.ts`. Run from source there is none, and files are made on this thread. */
  filesScript?: string
}

/** What turns a page into its Markdown, its PDF and its social image. */
export function createDerivers({siteUrl, fetchAsset, filesScript, log, model}: DeriveOptions) {
  // By what they show, so that a publish redraws only the images that it changes.
  const drawn = new LRUCache<string, Reply>({
    maxSize: 32_000_000,
    sizeCalculation: ({size}) => size,
  })

  const readPicture = pictureReader(fetchAsset)
  const make = filesScript
    ? makersOnThread(filesScript, readPicture, log)
    : createMakers(readPicture, model)
  const sameAs = (path: string) => ({link: `<${siteUrl}${path}>; rel="canonical"`})

  const markdown: Derive = async ({view}, path) =>
    new Reply(200, await make.markdown({view, path, siteUrl}), {
      ...headersFor('text/markdown; charset=utf-8'),
      ...sameAs(path),
    })

  const pdf: Derive = async ({view}, path) => {
    const {route} = view
    if (!('sections' in route) || !route.sections.some(({_type}) => _type === 'legalClauses'))
      return undefined
    const made = await make.pdf({view, path, siteUrl})
    if (!('missing' in made))
      return new Reply(200, made, {...headersFor('application/pdf'), ...sameAs(path)})
    log.warn(
      {path, letters: made.missing.slice(0, MOST_LETTERS_LOGGED).join('')},
      'A page has no PDF, because no font has some of its letters. Add one under `fonts` in pagewright.config.ts',
    )
    return new Reply(302, '', {location: `${path}#${PRINT_ANCHOR}`})
  }

  const socialImage: Derive = async ({subject, settings, view}) => {
    const card = socialCardOf(subject, settings, siteUrl, view.site.direction)
    const key = fingerprintOf(card)
    const reply =
      drawn.get(key) ?? new Reply(200, await make.socialImage(card), headersFor('image/png'))
    drawn.set(key, reply)
    return reply
  }

  const letters = async () =>
    new Reply(200, JSON.stringify(await make.letters()), headersFor('application/json'))

  return {markdown, pdf, socialImage, letters}
}
