import type {Booking, Lead} from '../../../../schemas/inbox/documents.ts'
import {IS_PRIVATE} from '../../../../schemas/inbox/ids.ts'
import {search, searchable} from '../../../../schemas/rules/search.ts'

export const LEADS = `_type == "lead" && ${IS_PRIVATE}`

export type ListedLead = Lead & {booking?: Booking | null}

/** "all" leaves out spam, except in a search, which must find a lead that was wrongly caught. */
export const LEADS_QUERY = `*[${LEADS} && select($status == "all" => status != "spam" || $isSearch, status == $status)]
  | order(receivedAt desc) [0...$limit] {
    ..., "booking": {"_ref": "private.booking." + string::split(_id, ".")[-1]}->
  }`

/** A search is done here, on every lead, since a query cannot ignore accents or punctuation. */
export const leadParams = (status: string, typed: string, limit?: number) => ({
  status,
  isSearch: Boolean(typed.trim()),
  limit: (!typed.trim() && limit) || 1_000_000,
})

/** Returns the function that searches these leads. */
export function leadFinder(leads: ListedLead[]) {
  const prepared = leads.map((lead) => {
    const {name, email, phone, company, subject, message, thread = []} = lead
    const notes = thread.map(({text}) => text)
    return {lead, texts: [searchable([name, email, phone, company, subject, message, ...notes])]}
  })
  return (typed: string) => search(prepared, typed, ({texts}) => texts).map(({lead}) => lead)
}
