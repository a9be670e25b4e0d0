import {map, retry} from 'rxjs'
import {presentationTool, type DocumentLocationResolver} from 'sanity/presentation'
import {settingsTranslation} from '../../../schemas/documents/settings-translation.ts'
import {wording} from '../../../schemas/documents/wording.ts'
import {
  addressIn,
  LANGUAGE_FIELDS,
  languageOf,
  type Languages,
} from '../../../schemas/languages/languages.ts'
import {
  PREVIEW_PASS_PATH,
  PREVIEW_PREFIX,
  previewPathOf,
} from '../../../schemas/publishing/preview.ts'
import type {Model} from '../../../schemas/model/model.ts'
import {hasAddress, pathOf, routingFrom, routingQuery} from '../../../schemas/model/routing.ts'
import {listAt, nameOf, stringAt, valueAt} from '../../../schemas/rules/records.ts'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {API} from '../data/use-live-query.ts'
import {formLocations, formUseQuery} from '../forms/form-locations.ts'
import {languageShowing} from '../languages/singletons.ts'
import type {LanguageFeed} from '../languages/site-languages.tsx'
import {mainDocumentAt} from './main-document.ts'

export const PREVIEW_TOOL = 'preview'

const SHOWN_ON_PAGES = ['sharedSection', 'appointment', 'testimonial', 'author', 'category']
const ON_EVERY_PAGE = ['siteSettings', 'navigation', settingsTranslation.name, wording.name]
const RETRY_MS = 5000
const PLACE = `{_id, _type, title, name, kind, slug, ${LANGUAGE_FIELDS.join(', ')}}`
const NOT_LISTED = {message: 'List its language in Site settings to preview it', locations: []}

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

function homeShowing(id: string, languages: Languages) {
  const language = languageShowing(id, languages)
  if (!languages.offered.includes(language)) return NOT_LISTED
  const href = previewPathOf(addressIn(language, '/', languages))
  return {message: 'Preview the site beside this form', locations: [{title: 'Home page', href}]}
}

/** The banner above a form that says where the document is used, and opens the preview there. */
export const locationsIn =
  (model: Model, feed: LanguageFeed): DocumentLocationResolver =>
  ({id, type}, {documentStore}) => {
    if (ON_EVERY_PAGE.includes(type)) return feed.known.pipe(map((known) => homeShowing(id, known)))
    // A page that names the original shows the translation in its own language.
    const original = id.replace(/--[a-z\d-]+$/, '')
    const follow = (query: {fetch: string; listen: string}) =>
      documentStore
        .listenQuery(query, {id, original}, {...API, perspective: 'drafts', throttleTime: 1000})
        // The form shows an error here as a stack trace, so an outage is waited out.
        .pipe(retry({delay: RETRY_MS}))
    if (type === 'form')
      return follow(formUseQuery(model)).pipe(
        map((result: unknown) => formLocations(result, id, model) ?? NOT_LISTED),
      )
    const collection = model.collections.get(type)
    const needsPage = hasAddress(type, model) && !collection?.pagesAreOptional
    if (!needsPage && !collection && !SHOWN_ON_PAGES.includes(type)) return null
    const filter = needsPage
      ? '_id == $id'
      : '_id == $id || references($id) || references($original)'
    const query = {
      fetch: `{"found": *[${filter}] | order(slug.current) ${PLACE}, "routing": ${routingQuery(model)}}`,
      listen: `*[${filter} || _id == "drafts." + $id]`,
    }
    return follow(query).pipe(
      map((result: unknown) => {
        const routing = routingFrom(valueAt(result, 'routing'), model)
        const found = listAt(result, 'found')
        const placesOf = (documents: unknown[]) =>
          documents.flatMap((place) => {
            const path = pathOf(place, routing)
            return path ? {title: nameOf(place) ?? path, href: previewPathOf(path)} : []
          })
        const self = found.find((each) => valueAt(each, '_id') === id)
        const language = languageOf(self, routing.languages)
        if (self && !routing.languages.offered.includes(language)) return NOT_LISTED
        const own = placesOf([self])
        if (own.length > 0) return {message: 'Preview it beside this form', locations: own}
        if (needsPage) return {message: 'Give it an address to preview it', locations: []}
        const shows = (each: unknown) =>
          !valueAt(self, 'translationOf') || languageOf(each, routing.languages) === language
        const places = placesOf(found.filter(shows))
        return {locations: places, message: otherUseOf(type, found, places.length, model)}
      }),
    )
  }

/** The embedded store's login cookie opens a preview by itself. */
const PASS = {enable: PREVIEW_PASS_PATH, shareAccess: false}

export const previewTool = ({hosted}: StudioSettings, model: Model, feed: LanguageFeed) =>
  presentationTool({
    name: PREVIEW_TOOL,
    title: 'Preview',
    previewUrl: {initial: PREVIEW_PREFIX, ...(hosted && {previewMode: PASS})},
    resolve: {
      locations: locationsIn(model, feed),
      mainDocuments: [
        {
          route: [PREVIEW_PREFIX, `${PREVIEW_PREFIX}/*rest`],
          resolve: ({path}) => mainDocumentAt(path, model),
        },
      ],
    },
  })
