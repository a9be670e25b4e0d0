import {Card, Flex} from '@sanity/ui'
import {styled} from 'styled-components'
import {leadId} from '../../../../schemas/inbox/ids.ts'
import {Empty} from '../../parts/layout.tsx'
import {LeadDetail} from './lead-detail.tsx'
import {LeadList} from './lead-list.tsx'

// Side by side where there is room. On a phone, one or the other.
const Panes = styled(Flex)`
  min-height: 0;

  > * {
    flex: 1;
    min-width: 0;
  }

  @media (width < 50rem) {
    &[data-open='true'] > :first-child,
    &[data-open='false'] > :last-child {
      display: none;
    }
  }

  @media (width >= 50rem) {
    > :first-child {
      flex: 0 0 24rem;
    }
  }
`

export function Leads({selectedKey}: {selectedKey: string | undefined}) {
  return (
    <Panes flex={1} data-open={Boolean(selectedKey)}>
      <Card borderRight overflow="auto">
        <LeadList selectedKey={selectedKey} />
      </Card>
      {selectedKey ? (
        <LeadDetail key={selectedKey} id={leadId(selectedKey)} />
      ) : (
        <Empty>Choose an enquiry to read and answer it.</Empty>
      )}
    </Panes>
  )
}
