import {PREVIEW_PREFIX} from '../../../schemas/publishing/preview.ts'

/** What is private, does something when it is asked for, or is a file. */
const NEVER = [
  ...['/my', '/studio', '/lake', '/functions', PREVIEW_PREFIX].map((path) => `${path}{/*}?`),
  '/*.*',
]

/** The browser fetches a page when its link is hovered or touched. An island follows its own. */
export const SPECULATION_RULES = JSON.stringify({
  prefetch: [
    {
      eagerness: 'moderate',
      where: {
        and: [
          {href_matches: '/*'},
          {not: {href_matches: NEVER}},
          {not: {selector_matches: '[download], [data-live]'}},
        ],
      },
    },
  ],
})
