import {ChevronRight} from 'lucide'
import {Fragment} from 'react'
import {styled} from 'styled-components'
import type {Link} from '../../../schemas/values/resolved.ts'
import {useWords} from '../language/reading.ts'
import {Anchor} from '../navigation/anchor.tsx'
import {Icon} from './icon.tsx'

const Trail = styled.nav`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.375rem;
  margin-bottom: 1.5rem;
  color: var(--muted);
  font-size: var(--text-small);

  .icon {
    width: 0.875rem;
  }

  a:hover,
  [aria-current] {
    color: var(--ink);
  }

  [aria-current] {
    font-weight: 550;
  }
`

export function Breadcrumbs({parents, current}: {parents: Link[]; current: string}) {
  return (
    <Trail aria-label={useWords('common').breadcrumb}>
      {parents.map(({href, label}) => (
        <Fragment key={href}>
          <Anchor href={href}>{label}</Anchor>
          <Icon shape={ChevronRight} points />
        </Fragment>
      ))}
      <span aria-current="page">{current}</span>
    </Trail>
  )
}
