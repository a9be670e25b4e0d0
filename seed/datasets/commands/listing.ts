const MOST_LISTED = 15

/** `Heading: 3`, then the first of its items. */
export function printList(heading: string, items: string[], {all = false, count = items.length}) {
  const shown = all ? items : items.slice(0, MOST_LISTED)
  console.log(`${heading}: ${count}`)
  for (const item of shown) console.log(`  ${item}`)
  if (shown.length < items.length) {
    console.log(`  and ${items.length - shown.length} more (--all lists them)`)
  }
}

export const DRY_RUN = 'Dry run: nothing was written.'
