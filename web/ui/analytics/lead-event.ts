/** Forms announce each stored lead on `window`, and know nothing of who listens. */
export const LEAD_EVENT = 'pagewright:lead'
