import {stringify} from 'csv-stringify/browser/esm/sync'
import type {Choice} from '../../../../schemas/forms/spec.ts'
import {SOURCE_LABELS} from '../../../../schemas/forms/source.ts'
import {detailsOf} from '../../../../schemas/inbox/describe-lead.ts'
import type {Booking, Lead, Subscriber} from '../../../../schemas/inbox/documents.ts'
import {subscriptionPath} from '../../../../schemas/inbox/ids.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'

/** With a BOM, for Excel. A cell that could be read as a formula gets an apostrophe in front. */
const toCsv = <Row>(rows: Row[], columns: Record<string, (row: Row) => string | undefined>) =>
  stringify(
    [
      Object.keys(columns),
      ...rows.map((row) => Object.values(columns).map((cell) => cell(row) ?? '')),
    ],
    {
      bom: true,
      quoted: true,
      escape_formulas: true,
      record_delimiter: 'windows',
    },
  )

const labelOf = (field: string, choices: Choice[]) => (lead: Lead) =>
  detailsOf(lead, choices).find((detail) => detail.field === field)?.value

export const leadsCsv = (leads: (Lead & {booking?: Booking | null})[], choices: Choice[]) =>
  toCsv(leads, {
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
  })

export const subscribersCsv = (subscribers: Subscriber[], siteUrl: string) =>
  toCsv(subscribers, {
    Email: (each) => each.email,
    'Confirmed (UTC)': (each) => each.confirmedAt,
    'Signed up on': (each) => each.page,
    'Unsubscribe link': (each) => siteUrl + subscriptionPath(each.token),
  })
