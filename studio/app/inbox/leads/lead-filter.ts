import {IS_PRIVATE} from '../../../../schemas/inbox/ids.ts'

export const LEADS = `_type == "lead" && ${IS_PRIVATE}`

/** "all" leaves out spam, except in a search, which must find a lead that was wrongly caught. */
export const MATCHING_LEADS = `*[${LEADS}
  && select($status == "all" => status != "spam" || count($terms) > 0, status == $status)
  && (count($terms) == 0 || [name, email, phone, company, subject, message, ...coalesce(thread[].text, [])] match $terms)
] | order(receivedAt desc)`

/** Each word may be any part of a word. Punctuation only separates them, as it does in `match`. */
export const termsOf = (search: string) =>
  (search.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => `*${word}*`)
