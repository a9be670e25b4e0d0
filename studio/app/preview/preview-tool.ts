import {map, retry} from 'rxjs'
import {presentationTool, type DocumentLocationResolver} from 'sanity/presentation'
import {
  PREVIEW_PASS_PATH,
  PREVIEW_PREFIX,
  previewPathOf,
} from '../../../schemas/publishing/preview.ts'
import type {Model} from '../../../schemas/model/model.ts'
import {hasAddress, pathOf, routingFrom, routingQuery} from '../../../schemas/model/routing.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {listAt, nameOf, stringAt, valueAt} from '../../../schemas/rules/records.ts'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {API} from '../data/use-live-query.ts'

export const PREVIEW_TOOL = 'preview'

const SHOWN_ON_PAGES = ['sharedSection', 'testimonial', 'author', 'category']
const ON_EVERY_PAGE = ['siteSettings', 'navigation']
const RETRY_MS = 5000
const PLACE = '{_id, _type, title, name, kind, slug}'

/** Counting the pages that name a document would make these look unused. */
function otherUseOf(type: string, referrers: unknown, pages: number, model: Model) {
  if (
    type === 'sharedSection' &&
    listAt(referrers).some((each) => stringAt(each, '_type') === 'siteSettings')
  )
    return `Used at the end of every article, and on ${pages} ${pages === 1 ? 'page' : 'pages'}`
  const fillsLists = model.collections.has(type) || type === 'testimonial'
  return fillsLists && pages === 0
    ? 'No page names it, but a list that fills itself may show it'
    : undefined
}

/** The banner above a form that says where the document is used, and opens the preview there. */
export const locationsIn =
  (model: Model): DocumentLocationResolver =>
  ({id, type}, {documentStore}) => {
    if (ON_EVERY_PAGE.includes(type))
      return {
        message: 'Preview the site beside this form',
        locations: [{title: 'Home page', href: previewPathOf('/')}],
      }
    const collection = model.collections.get(type)
    const needsPage = hasAddress(type, model) && !collection?.pagesAreOptional
    if (!needsPage && !collection && !SHOWN_ON_PAGES.includes(type)) return null
    const filter = needsPage ? '_id == $id' : '_id == $id || references($id)'
    const query = {
      fetch: `{"found": *[${filter}] | order(slug.current) ${PLACE}, "routing": ${routingQuery(model)}}`,
      listen: `*[${filter} || _id == "drafts." + $id]`,
    }
    return documentStore
      .listenQuery(query, {id}, {...API, perspective: 'drafts', throttleTime: 1000})
      .pipe(
        // The form shows an error here as a stack trace, so an outage is waited out.
        retry({delay: RETRY_MS}),
        map((result: unknown) => {
          const routing = routingFrom(valueAt(result, 'routing'), model)
          const found = listAt(result, 'found')
          const placesOf = (documents: unknown[]) =>
            documents.flatMap((place) => {
              const path = pathOf(place, routing)
              return path ? {title: nameOf(place) ?? path, href: previewPathOf(path)} : []
            })
          const own = placesOf(found.filter((each) => valueAt(each, '_id') === id))
          if (own.length > 0) return {message: 'Preview it beside this form', locations: own}
          if (needsPage) return {message: 'Give it an address to preview it', locations: []}
          const places = placesOf(found)
          return {locations: places, message: otherUseOf(type, found, places.length, model)}
        }),
      )
  }

/** The document at `$path`, which is `$above` and then `$slug`. */
function filterFor({prefixes}: Model) {
  const listed = [...prefixes].map(
    ([type, home]) =>
      `(_type == "${type}" && slug.current == $slug && $above in ["${home}", *[_id == "${SINGLETON_IDS.siteStructure}"][0].listPages.${type}->slug.current])`,
  )
  return `slug.current in [$path, $slug] && (${[`(_type == "page" && defined(kind) && slug.current == $path)`, ...listed].join(' || ')})`
}

function paramsFor(previewPath: string) {
  const path = previewPath.slice(PREVIEW_PREFIX.length).replace(/\/$/, '') || '/'
  const cut = path.lastIndexOf('/')
  return {path, above: path.slice(0, cut), slug: path.slice(cut + 1)}
}

/** The embedded store's login cookie opens a preview by itself. */
const PASS = {enable: PREVIEW_PASS_PATH, shareAccess: false}

export const previewTool = ({hosted}: StudioSettings, model: Model) =>
  presentationTool({
    name: PREVIEW_TOOL,
    title: 'Preview',
    previewUrl: {initial: PREVIEW_PREFIX, ...(hosted && {previewMode: PASS})},
    resolve: {
      locations: locationsIn(model),
      mainDocuments: [
        {
          route: [PREVIEW_PREFIX, `${PREVIEW_PREFIX}/*rest`],
          resolve: ({path}) => ({filter: filterFor(model), params: paramsFor(path)}),
        },
      ],
    },
  })
