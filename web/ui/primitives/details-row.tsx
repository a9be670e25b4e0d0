import {styled} from 'styled-components'

const Row = styled.dl`
  display: flex;
  flex-wrap: wrap;
  gap: 1rem 2.5rem;
  margin-top: 2rem;
  font-size: var(--text-small);

  dt {
    color: var(--muted);
  }

  dd {
    font-weight: 550;
  }
`

/** Short labelled values under a headline. Those with no value are left out. */
export function DetailsRow({details}: {details: Record<string, string | undefined>}) {
  const known = Object.entries(details).filter(([, value]) => value)
  if (known.length === 0) return null
  return (
    <Row>
      {known.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </Row>
  )
}
