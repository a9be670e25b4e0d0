import {defineQuery} from 'groq'
import type {Model} from '../../../../schemas/model/model.ts'
import {BOOK_TYPE, RETIREMENT_TYPE} from '../../../../schemas/publishing/address-history.ts'

const IMAGE_TYPE = 'sanity.imageAsset'

/** The types that the outline holds. A dataset may have many documents of others. */
export const outlinedTypesOf = ({documentTypes}: Model) => [
  ...documentTypes.keys(),
  RETIREMENT_TYPE,
  BOOK_TYPE,
  IMAGE_TYPE,
]

/** Only a document's own page shows these. */
export const NO_LONG_FIELDS = {sections: null, body: null}

const WITHOUT_LONG_FIELDS = `{..., ${JSON.stringify(NO_LONG_FIELDS).slice(1, -1)}}`

// The server's token sees every document. This keeps to those with no dot in the id.
const PUBLIC = '_id in path("*")'

// Pages read an image's size from its id, so only one that is transparent or described is needed.
const OUTLINED = `_type in $types && (${PUBLIC} || _type == "${BOOK_TYPE}") && (_type != "${IMAGE_TYPE}" || metadata.isOpaque == false || defined(defaultAlt))`

const NEXT_PART = `*[${OUTLINED} && _id > $after] | order(_id) [0...$count]`

export const OUTLINE_QUERY = defineQuery(`${NEXT_PART} ${WITHOUT_LONG_FIELDS}`)

export const REVISIONS_QUERY = defineQuery(`${NEXT_PART} {_id, _rev}`)

export const WHOLE_CHANGES_QUERY = defineQuery(`*[_id in $ids && ${OUTLINED}]`)

export const CHANGES_QUERY = defineQuery(`${WHOLE_CHANGES_QUERY} ${WITHOUT_LONG_FIELDS}`)

export const DRAFTS_QUERY = defineQuery(
  `*[_type in $types && _id in path("drafts.*")] ${WITHOUT_LONG_FIELDS}`,
)

export const DOCUMENTS_QUERY = defineQuery(`*[_id in $ids && ${PUBLIC}] ${WITHOUT_LONG_FIELDS}`)

export const WHOLE_DOCUMENT_QUERY = defineQuery(`*[_id == $id && ${PUBLIC}][0]`)
