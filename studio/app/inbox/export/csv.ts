import type {Choice} from '../../../../schemas/forms/spec.ts'
import {SOURCE_LABELS} from '../../../../schemas/forms/source.ts'
import {detailsOf} from '../../../../schemas/inbox/describe-lead.ts'
import type {Booking, Lead, Subscriber} from '../../../../schemas/inbox/documents.ts'
import {subscriptionPath} from '../../../../schemas/inbox/ids.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import {answerColumns} from './answer-columns.ts'
import {toCsv, type Cell} from '../../parts/to-csv.ts'

type Exported = Lead & {booking?: Booking | null}

const labelOf = (field: string, choices: Choice[]) => (lead: Lead) =>
  detailsOf(lead, choices).find((detail) => detail.field === field)?.value

const fixedColumns = (leads: Lead[], choices: Choice[]) =>
  Object.entries<Cell<Exported>>({
    'Received (UTC)': (lead) => lead.receivedAt,
    Form: (lead) => lead.formType,
    Status: (lead) => lead.status,
    Name: (lead) => lead.name,
    Email: (lead) => lead.email,
    Phone: (lead) => lead.phone,
    Company: (lead) => lead.company,
    ...(leads.some(({language}) => language) && {Language: (lead: Lead) => lead.language}),
    Subject: (lead) => lead.subject,
    Message: (lead) => lead.message,
    'Project type': (lead) => lead.projectType,
    'Project type (label)': labelOf('projectType', choices),
    Budget: (lead) => lead.budget,
    'Budget (label)': labelOf('budget', choices),
    'Consultation (UTC)': (lead) => lead.booking?.startsAt,
    'Consultation status': (lead) => lead.booking?.status,
    ...Object.fromEntries(
      Object.entries(SOURCE_LABELS).map(([name, label]) => [
        label,
        (lead: Lead) => stringAt(lead.source, name),
      ]),
    ),
    Notes: (lead) =>
      lead.thread?.flatMap(({kind, text}) => (kind === 'note' ? text : [])).join('\n'),
    ...(leads.some(({formTitle}) => formTitle) && {'Form name': (lead: Lead) => lead.formTitle}),
  })

export function leadsCsv(leads: Exported[], choices: Choice[]) {
  const fixed = fixedColumns(leads, choices)
  const titles = fixed.map(([title]) => title)
  return toCsv<Exported>(leads, [...fixed, ...answerColumns(leads, choices, titles)])
}

export const subscribersCsv = (subscribers: Subscriber[], siteUrl: string) =>
  toCsv(
    subscribers,
    Object.entries<Cell<Subscriber>>({
      Email: (each) => each.email,
      'Confirmed (UTC)': (each) => each.confirmedAt,
      'Signed up on': (each) => each.page,
      'Unsubscribe link': (each) => siteUrl + subscriptionPath(each.token),
    }),
  )
