import {styled} from 'styled-components'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import {Block} from '../ui/primitives/block.tsx'
import {SectionHead, Split} from '../ui/primitives/section-head.tsx'
import {Table} from '../ui/primitives/table.tsx'
import {Portable} from '../ui/text/portable.tsx'
import {Prose} from '../ui/text/prose.ts'

const Note = styled(Prose)`
  margin-top: 1.25rem;
  color: var(--muted);
  font-size: var(--text-small);
`

const COLUMNS_BESIDE_HEADING = 4

export function DataTable(section: SectionProps['dataTable']) {
  const {table, note, heading} = section
  const Layout = table.rows.some(({cells}) => cells.length > COLUMNS_BESIDE_HEADING) ? 'div' : Split
  return (
    <Block section={section}>
      <Layout>
        <SectionHead section={section} />
        <div>
          <Table caption={table.caption ?? heading} rows={table.rows} />
          {note.length > 0 && (
            <Note>
              <Portable value={note} />
            </Note>
          )}
        </div>
      </Layout>
    </Block>
  )
}
