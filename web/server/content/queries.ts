import {defineQuery} from 'groq'

// The server's token sees every document. `_id in path("*")` keeps to those with no dot in the id.

/** Links and lists never need the long fields of what they point at. */
const WITHOUT_LONG_FIELDS = `{..., "sections": null, "body": null, "seo": null, "formerPaths": null}`

const ROUTED_PAGE = `_type == "page" && kind in ["general", "service", "industry", "legal"] && _id in path("*")`

/** Of two documents with one address, the same one always wins. */
const OLDEST = `order(_createdAt asc, _id asc)[0]`

export const SITE_QUERY = defineQuery(`{
  "settings": *[_id == $siteSettings][0],
  "navigation": *[_id == $navigation][0]
}`)

export const PAGE_QUERY = defineQuery(`{
  "page": *[slug.current == $path && ${ROUTED_PAGE}] | ${OLDEST},
  "parents": *[slug.current in $parents && ${ROUTED_PAGE}] | order(slug.current) ${WITHOUT_LONG_FIELDS}
}`)

export const PAGE_BY_ID_QUERY = defineQuery(`*[_id == $id && ${ROUTED_PAGE}][0]`)

export const MOVED_QUERY = defineQuery(`
  *[_type in ["page", "post", "caseStudy"] && $path in formerPaths && _id in path("*")]
  | order(_updatedAt desc, _id asc) ${WITHOUT_LONG_FIELDS}
`)

export const DOCUMENTS_QUERY = defineQuery(
  `*[_id in $ids && _id in path("*")] ${WITHOUT_LONG_FIELDS}`,
)

export const PAGES_OF_KIND_QUERY = defineQuery(`
  *[kind == $kind && ${ROUTED_PAGE} && !($menu && inMenus == false)]
  | order(coalesce(order, 1e9) asc, title asc) [0...$limit] ${WITHOUT_LONG_FIELDS}
`)

export const NEWEST_TESTIMONIALS_QUERY = defineQuery(`
  *[_type == "testimonial" && _id in path("*")] | order(_createdAt desc, _id asc) [0...3]
`)
