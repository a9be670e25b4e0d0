import {defineQuery} from 'groq'

// The server's token sees every document. `_id in path("*")` keeps to those with no dot in the id.

/** Links and lists never need the long fields of what they point at. */
const WITHOUT_LONG_FIELDS = `{..., "sections": null, "body": null, "seo": null, "formerPaths": null}`

const ROUTED_PAGE = `_type == "page" && kind in ["general", "service", "industry", "legal"] && _id in path("*")`

/** Of two documents with one address, the same one always wins. */
const OLDEST = `order(_createdAt asc, _id asc)[0]`

/** A `$limit` that leaves nothing out. */
export const WHOLE_LIST = 1_000_000

export const SITE_QUERY = defineQuery(`{
  "settings": *[_id == $siteSettings][0],
  "navigation": *[_id == $navigation][0]
}`)

export const PAGE_QUERY = defineQuery(`{
  "page": *[slug.current == $path && ${ROUTED_PAGE}] | ${OLDEST},
  "parents": *[slug.current in $parents && ${ROUTED_PAGE}] | order(slug.current) ${WITHOUT_LONG_FIELDS}
}`)

export const PAGE_BY_ID_QUERY = defineQuery(`*[_id == $id && ${ROUTED_PAGE}][0]`)

export const CLAIMS_QUERY = defineQuery(`{
  "listing": *[_type in ["page", "post", "caseStudy"] && defined(formerPaths) && _id in path("*")
    && count(formerPaths[@ in $spellings]) > 0] | order(_updatedAt desc, _id asc) ${WITHOUT_LONG_FIELDS},
  "holdings": *[_id == $book][0].holdings[path == $path],
  "redirects": *[_type == "redirect" && from in [...$spellings, ...$patterns] && _id in path("*")]
}`)

export const DOCUMENTS_QUERY = defineQuery(
  `*[_id in $ids && _id in path("*")] ${WITHOUT_LONG_FIELDS}`,
)

export const PAGES_OF_KIND_QUERY = defineQuery(`
  *[kind == $kind && ${ROUTED_PAGE} && !($menu && inMenus == false)]
  | order(coalesce(order, 1e9) asc, title asc) [0...$limit] ${WITHOUT_LONG_FIELDS}
`)

/** Another site's testimonials have other fields, and must not take the places of ones that show. */
export const NEWEST_TESTIMONIALS_QUERY = defineQuery(`
  *[_type == "testimonial" && length(quote + name) > 0 && _id in path("*")]
  | order(_createdAt desc, _id asc) [0...3]
`)

const BY_ORDER = 'order(coalesce(order, 1e9) asc, _createdAt asc, _id asc)'

export const TEAM_QUERY = defineQuery(`*[_type == "teamMember" && _id in path("*")] | ${BY_ORDER}`)

const CASE_STUDY = `_type == "caseStudy" && defined(slug.current) && _id in path("*")`

export const CASE_STUDIES_QUERY = defineQuery(`
  *[${CASE_STUDY} && ($category == null || coalesce(category, "web") == $category)]
  | ${BY_ORDER} [0...$limit] ${WITHOUT_LONG_FIELDS}
`)

export const WORK_CATEGORIES_QUERY = defineQuery(
  `array::unique(*[${CASE_STUDY}] {"in": coalesce(category, "web")}.in)`,
)

export const ARTICLE_QUERY = defineQuery(`
  *[_type == $type && slug.current == $slug && _id in path("*")] | order(_createdAt asc, _id asc)
`)

/** GROQ has no "contains", but a split shows the same. */
const slugHolds = (part: string) => `count(string::split(lower(slug.current), ${part})) > 1`

/** For slugs that were imported untidy. */
export const NEAR_SLUGS_QUERY = defineQuery(`
  *[_type == $type && (${slugHolds('$part')} || ($encoded != $part && (${slugHolds('$encoded')} || ${slugHolds('$decomposed')})))
    && _id in path("*")]
  | order(_createdAt asc, _id asc) {_id, _type, slug, publishedAt}
`)

export const WHOLE_DOCUMENT_QUERY = defineQuery(`*[_id == $id && _id in path("*")][0]`)

export const PARENT_QUERY = defineQuery(
  `*[slug.current == $path && ${ROUTED_PAGE}] | ${OLDEST} ${WITHOUT_LONG_FIELDS}`,
)

/** Instants, not strings, are compared: a date may carry an offset, or have no time at all. */
const PUBLISHED = `coalesce(dateTime(publishedAt), dateTime(publishedAt + "T00:00:00Z"), dateTime(publishedAt + "Z"), dateTime(publishedAt + ":00Z"))`
const POST = `_type == "post" && defined(slug.current) && _id in path("*")`
const LIVE_POST = `${POST} && coalesce(${PUBLISHED} <= dateTime($now), publishedAt <= $now, !defined(publishedAt))`
const NEWEST = `order(coalesce(${PUBLISHED}, dateTime(_createdAt)) desc, _id asc)`

const WANTED_POSTS = `*[${LIVE_POST} && ($except == "" || _id != $except)
  && (count($categories) == 0 || references($categories))
]`

const SOME_POSTS = `${WANTED_POSTS} | ${NEWEST} [$from...$to] ${WITHOUT_LONG_FIELDS}`

export const POSTS_QUERY = defineQuery(`{"posts": ${SOME_POSTS}}`)

/** Counting looks at every post, so only a list with pages does it. */
export const COUNTED_POSTS_QUERY = defineQuery(
  `{"total": count(${WANTED_POSTS}), "posts": ${SOME_POSTS}}`,
)

export const NEXT_POST_TIME_QUERY = defineQuery(`
  *[${POST} && ${PUBLISHED} > dateTime($now)] | order(${PUBLISHED} asc) [0].publishedAt
`)

export const CATEGORIES_QUERY = defineQuery(`
  *[_type == "category" && _id in path("*")] | order(lower(title) asc, _id asc)
`)

const INDEXED = `{_id, _type, _createdAt, slug, title, excerpt, publishedAt, "categories": categories[]._ref}`

export const POST_INDEX_QUERY = defineQuery(
  `*[${POST} && _id > $after] | order(_id) [0...$limit] ${INDEXED}`,
)

export const CHANGED_POSTS_QUERY = defineQuery(`*[_id in $ids && ${POST}] ${INDEXED}`)

export const ADDRESSES_QUERY = defineQuery(`
  *[((${ROUTED_PAGE}) || (${CASE_STUDY}) || (${POST})) && _id > $after] | order(_id) [0...$limit] {
    _id, _type, _createdAt, _updatedAt, kind, slug, title, publishedAt, "summary": coalesce(summary, excerpt, seo.description), "noIndex": seo.noIndex
  }
`)

export const QUERY_REDIRECTS_QUERY = defineQuery(
  `*[_type == "redirect" && count(string::split(from, "?")) > 1 && _id in path("*")] {from}`,
)
