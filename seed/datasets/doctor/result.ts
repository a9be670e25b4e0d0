export interface Result {
  /** A warning is something that the site runs without; a failure stops some part of it. */
  level: 'ok' | 'warning' | 'failed' | 'skipped'
  message: string
}

const at =
  (level: Result['level']) =>
  (message: string): Result => ({level, message})

export const ok = at('ok')
export const warning = at('warning')
export const failed = at('failed')
export const skipped = at('skipped')

/** What the checks need of the server's configuration. */
export interface Setup {
  port: number
  host: string
  siteUrlFor: (port: number) => string
  dataDir: string
  trustedProxies: number
  hosted: {projectId: string; dataset: string; token: string | undefined} | undefined
  smtp: {url: string; greeting?: string; mayExposePassword?: boolean} | undefined
}

export const PATIENCE_MS = 10_000
