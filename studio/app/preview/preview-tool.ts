import {map, retry} from 'rxjs'
import {presentationTool, type DocumentLocationResolver} from 'sanity/presentation'
import {
  PREVIEW_PASS_PATH,
  PREVIEW_PREFIX,
  previewPathOf,
} from '../../../schemas/publishing/preview.ts'
import {hasAddress, pathOf, SLUG_PREFIXES} from '../../../schemas/rules/paths.ts'
import {listAt, stringAt} from '../../../schemas/rules/records.ts'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {API} from '../data/use-live-query.ts'

export const PREVIEW_TOOL = 'preview'

const SHOWN_ON_PAGES = ['sharedSection', 'testimonial', 'teamMember', 'author', 'category']
const RETRY_MS = 5000
const PLACE = '{_type, title, kind, slug}'

/** Counting the pages that name a document would make these look unused. */
function otherUseOf(type: string, referrers: unknown, pages: number) {
  if (
    type === 'sharedSection' &&
    listAt(referrers).some((each) => stringAt(each, '_type') === 'siteSettings')
  )
    return `Used at the end of every post and case study, and on ${pages} ${pages === 1 ? 'page' : 'pages'}`
  const fillsLists = type === 'teamMember' || type === 'testimonial'
  return fillsLists && pages === 0
    ? 'No page names it, but a list that fills itself may show it'
    : undefined
}

/** The banner above a form that says where the document is used, and opens the preview there. */
export const locations: DocumentLocationResolver = ({id, type}, {documentStore}) => {
  if (!hasAddress(type) && !SHOWN_ON_PAGES.includes(type)) return null
  const filter = hasAddress(type) ? '_id == $id' : 'references($id)'
  const query = {
    fetch: `*[${filter}] | order(slug.current) ${PLACE}`,
    listen: `*[${filter} || _id == "drafts." + $id]`,
  }
  return documentStore
    .listenQuery(query, {id}, {...API, perspective: 'drafts', throttleTime: 1000})
    .pipe(
      // The form shows an error here as a stack trace, so an outage is waited out.
      retry({delay: RETRY_MS}),
      map((found: unknown) => {
        const places = listAt(found).flatMap((place) => {
          const path = pathOf(place)
          return path ? {title: stringAt(place, 'title') ?? path, href: previewPathOf(path)} : []
        })
        if (!hasAddress(type))
          return {locations: places, message: otherUseOf(type, found, places.length)}
        return {
          message:
            places.length > 0 ? 'Preview it beside this form' : 'Give it an address to preview it',
          locations: places,
        }
      }),
    )
}

const articles = Object.entries(SLUG_PREFIXES).map(([type, prefix]) => ({
  route: `${PREVIEW_PREFIX}${prefix}/:slug`,
  filter: `_type == "${type}" && slug.current == $slug`,
}))

/** The embedded store's login cookie opens a preview by itself. */
const PASS = {enable: PREVIEW_PASS_PATH, shareAccess: false}

export const previewTool = ({hosted}: StudioSettings) =>
  presentationTool({
    name: PREVIEW_TOOL,
    title: 'Preview',
    previewUrl: {initial: PREVIEW_PREFIX, ...(hosted && {previewMode: PASS})},
    resolve: {
      locations,
      mainDocuments: [
        ...articles,
        {
          route: [PREVIEW_PREFIX, `${PREVIEW_PREFIX}/*rest`],
          resolve: ({path}) => ({
            filter: '_type == "page" && defined(kind) && slug.current == $path',
            params: {path: path.slice(PREVIEW_PREFIX.length).replace(/\/$/, '') || '/'},
          }),
        },
      ],
    },
  })
