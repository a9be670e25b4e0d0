import {styled} from 'styled-components'
import {Anchor} from '../navigation/anchor.tsx'
import {Image} from '../primitives/image.tsx'
import {useView} from '../view-context.ts'

// Never tighten the name's tracking: "rn" closes up and reads as "m".
const Home = styled(Anchor)`
  display: flex;
  align-items: center;
  gap: 0.625rem;
  min-width: 0;
  font: var(--name-weight) 1.4375rem / 1.05 var(--name-font);

  strong {
    font-weight: var(--name-first-weight);
  }

  img {
    width: auto;
    max-width: 8rem;
    height: 1.75rem;
    object-fit: contain;
  }
`

export function Brand() {
  const {company, logo, home} = useView().site
  const [first, ...rest] = company.split(' ')
  return (
    <Home href={home}>
      {logo && <Image picture={{...logo, alt: ''}} sizes="8rem" eager />}
      <span>
        <strong>{first}</strong> {rest.join(' ')}
      </span>
    </Home>
  )
}
