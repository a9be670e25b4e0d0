import type {Report} from '../../../schemas/statistics/report.ts'
import type {Row} from '../../../schemas/statistics/tally.ts'
import {Ranking} from './ranking.tsx'

const byName = (rows: Row[]) => new Map(rows.map((row) => [row.name, row]))

/** A page brings a lead by drawing the visitor to the site, or by holding the form. */
export function LeadPages({report: {pages, landingPages}}: {report: Report}) {
  const [began, sent] = [byName(landingPages), byName(pages)]
  const names = new Set(
    [...landingPages, ...pages].filter(({leads}) => leads).map(({name}) => name),
  )
  const rows = [...names]
    .map((name) => ({
      name,
      visits: began.get(name)?.visits ?? 0,
      fromVisits: began.get(name)?.leads ?? 0,
      fromForms: sent.get(name)?.leads ?? 0,
    }))
    .toSorted((a, b) => b.fromVisits - a.fromVisits || b.fromForms - a.fromForms)
  return (
    <Ranking
      title="Pages that bring leads"
      empty="No lead came in this period."
      titles={['Page', 'Visits that began here', 'Leads from those', 'Leads sent from here']}
      rows={rows.map(({name, visits, fromVisits, fromForms}) => ({
        name,
        cells: [visits, fromVisits, fromForms],
      }))}
    />
  )
}
