const LONGEST = 2000

/** Where a pasted address is fetched from, if it is one. */
export function calendarUrlOf(pasted: unknown): URL | undefined {
  const text = typeof pasted === 'string' ? pasted.trim() : ''
  if (text.length > LONGEST || /\s/.test(text)) return undefined
  const url = URL.parse(text.replace(/^webcals?:/i, 'https:'))
  return url && /^https?:$/.test(url.protocol) ? url : undefined
}

/** What is wrong with a pasted address, as far as shows without fetching it. */
export function addressProblem(pasted: string): string | undefined {
  const url = calendarUrlOf(pasted)
  if (!url) return 'Paste the whole address, which starts with https:// or webcal://.'
  const isPage =
    url.pathname.endsWith('/calendar.html') ||
    (url.hostname === 'calendar.google.com' && !url.pathname.includes('/ical/'))
  return isPage
    ? 'This is the address of the calendar’s web page. Use the one that ends in .ics.'
    : undefined
}
