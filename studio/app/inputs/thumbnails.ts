const FILES = import.meta.glob<string>('../thumbnails/*.webp', {
  eager: true,
  query: '?no-inline',
  import: 'default',
})

/** `npm run thumbnails` makes these. For a section that has none, the menu shows its icon. */
export const thumbnailOf = (section: string) => FILES[`../thumbnails/${section}.webp`]
