/** The start of each name under which the site keeps anything in a browser. The cookie policy lists them. */
export const STORAGE = {
  consent: 'pagewright-analytics',
  acceptance: 'pagewright-accepted-',
  unsent: 'pagewright-unsent-',
  announcement: 'pagewright-announcement',
}
