/** Signed-in staff see the whole site as drafts under this path. */
export const PREVIEW_PREFIX = '/preview'

/** On hosted Sanity the Studio goes here first, to show that it is staff who ask. */
export const PREVIEW_PASS_PATH = '/functions/v1/preview-pass'

/** The `BroadcastChannel` on which the Studio tells previews that content has changed. */
export const PREVIEW_CHANNEL = 'pagewright-preview'

/** Names the document that a preview shows, when it asks for that one again. */
export const SHOWN_HEADER = 'pagewright-shown'

export const previewPathOf = (path: string) => PREVIEW_PREFIX + (path === '/' ? '' : path)

/** Where the preview, and only the preview, shows a form by itself. No page can be under `/my`. */
export const formPreviewPath = (id: string) => `/my/form/${id}`

/** As a parameter there, it shows the fields that a step or a condition would keep out of sight. */
export const EVERY_FIELD = 'every-field'

export const formPreviewedAt = (path: string) => /^\/my\/form\/([\w-]+)$/.exec(path)?.[1]

/** Lets whoever holds its token read one document's draft, until it expires or is deleted. */
export interface DraftLink {
  _id: string
  _type: 'pagewright.draftLink'
  document: string
  expiresAt: string
  by: string
}

export const DRAFT_LINK_PREFIX = 'draftLink.'

export const draftLinkPath = (token: string) => `/my/draft/${token}`
