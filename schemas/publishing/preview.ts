/** Signed-in staff see the whole site as drafts under this path. */
export const PREVIEW_PREFIX = '/preview'

/** On hosted Sanity the Studio goes here first, to show that it is staff who ask. */
export const PREVIEW_PASS_PATH = '/functions/v1/preview-pass'

/** The `BroadcastChannel` on which the Studio tells previews that content has changed. */
export const PREVIEW_CHANNEL = 'pagewright-preview'

/** Names the document that a preview shows, when it asks for that one again. */
export const SHOWN_HEADER = 'pagewright-shown'

export const previewPathOf = (path: string) => PREVIEW_PREFIX + (path === '/' ? '' : path)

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
