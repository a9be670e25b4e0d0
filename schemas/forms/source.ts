/** Where an enquiry came from. Each may be sent with a form, and is stored with the lead. */
export const SOURCE_LABELS = {
  page: 'Sent from',
  landingPage: 'Landing page',
  referrer: 'Referrer',
  utm_source: 'Campaign source',
  utm_medium: 'Campaign medium',
  utm_campaign: 'Campaign',
  utm_term: 'Campaign term',
  utm_content: 'Campaign content',
}

export const campaignOf = (params: URLSearchParams) =>
  Object.fromEntries([...params].filter(([name]) => name.startsWith('utm_')))
