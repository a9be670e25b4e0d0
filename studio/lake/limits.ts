const MB = 1_000_000
const MINUTE = 60_000
const DAY = 24 * 60 * MINUTE

/** Every bound on input, in one place. docs/store.md and docs/accounts.md state them. */
export const limits = {
  queryBytes: 0.3 * MB,
  resultBytes: 32 * MB,
  longQueriesPerCaller: 2,

  mutationBytes: 4 * MB,
  documentBytes: 4 * MB,
  nesting: 32,
  documentsPerQueryMutation: 10_000,
  writesPerMinute: 6000,

  uploadBytes: 50 * MB,
  /** How long a private file waits for a document to hold it. */
  looseFileMs: 60 * MINUTE,
  uploadPixels: 100_000_000,
  /** In all of an animation's frames. A longer one is served as it is. */
  convertedAnimationPixels: 25_000_000,
  imageSide: 8192,
  imagePixels: 25_000_000,
  /** Anyone may ask for a picture larger than it is, and 25 megapixels take a gigabyte to encode. */
  enlargedPixels: 4_200_000,
  imageCacheBytes: 500 * MB,
  imageCacheFiles: 20_000,
  standInBytes: 0.2 * MB,
  waitingImageJobs: 200,
  waitingCostlyImageJobs: 50,

  connectionsPerCaller: 500,
  unreadStreamBytes: 32 * MB,
  smallBodyBytes: 0.1 * MB,

  historyMs: 90 * DAY,
  loginMs: 14 * DAY,
  linkMs: 3 * DAY,
  /** For a link that anyone may ask to have sent. */
  forgottenLinkMs: 30 * MINUTE,
  signInWindowMs: 15 * MINUTE,
} as const

/** How long work may use the store's thread, unless whoever opens the store says otherwise. */
export const DEADLINES = {visitorQueryMs: 500, staffQueryMs: 900, transactionMs: 2000}

export type Deadlines = typeof DEADLINES

export const inMegabytes = (bytes: number) => `${bytes / MB} MB`
