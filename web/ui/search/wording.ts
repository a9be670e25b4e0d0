/** All that the site's search says to visitors. */
export const SEARCH_WORDING = {
  name: 'Search',
  field: 'Search this site',
  title: (text: string) => `Search results for “${text}”`,
  noQuery: 'Type a word or two, and we will look through the whole site.',
  found: (total: number, text: string) =>
    `${total.toLocaleString('en')} ${total === 1 ? 'result' : 'results'} for “${text}”`,
  noResults: (text: string) => `Nothing found for “${text}”`,
  advice: 'Check the spelling, or try fewer words.',
  pages: 'Pages',
  place: (page: number, pages: number) => `Page ${page} of ${pages}`,
  previous: 'Previous',
  next: 'Next',
}
