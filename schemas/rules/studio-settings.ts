/** What the server tells the Studio at load, so that one build suits any configuration. */
export interface StudioSettings {
  dataset: string
  apiVersion: string
  siteUrl: string
  sendsMail: boolean
}

export const STUDIO_SETTINGS_ID = 'pagewright-studio'
