import {answersOf} from '../../../../schemas/inbox/describe-lead.ts'
import type {Booking, Lead} from '../../../../schemas/inbox/documents.ts'
import {IS_PRIVATE} from '../../../../schemas/inbox/ids.ts'
import {search, searchable} from '../../../../schemas/rules/search.ts'

export const LEADS = `_type == "lead" && ${IS_PRIVATE}`

/** Which form a lead is of. The contact form is one, whether or not it was a document at the time. */
export const SORT = 'select(formType == "contact" => formType, coalesce(form, formType))'

/** An empty `$sort` is any. */
export const OF_SORT = `($sort == "" || ${SORT} == $sort)`

export type ListedLead = Lead & {booking?: Booking | null}

/** "all" leaves out spam, except in a search, which must find a lead that was wrongly caught. */
export const LEADS_QUERY = `*[${LEADS} && ${OF_SORT} && select($status == "all" => status != "spam" || $isSearch, status == $status)]
  | order(receivedAt desc) [0...$limit] {
    ..., "booking": {"_ref": "private.booking." + string::split(_id, ".")[-1]}->
  }`

/** A search is done here, on every lead, since a query cannot ignore accents or punctuation. */
export const leadParams = (status: string, typed: string, limit?: number, sort = '') => ({
  status,
  sort,
  isSearch: Boolean(typed.trim()),
  limit: (!typed.trim() && limit) || 1_000_000,
})

/** Returns the function that searches these leads. */
export function leadFinder(leads: ListedLead[]) {
  const prepared = leads.map((lead) => {
    const {name, email, phone, company, subject, message, thread = []} = lead
    const notes = thread.map(({text}) => text)
    const answers = answersOf(lead).map(({text}) => text)
    const all = [
      name,
      email,
      phone,
      company,
      subject,
      message,
      lead.formTitle,
      ...answers,
      ...notes,
    ]
    return {lead, texts: [searchable([...new Set(all)])]}
  })
  return (typed: string) => search(prepared, typed, ({texts}) => texts).map(({lead}) => lead)
}
