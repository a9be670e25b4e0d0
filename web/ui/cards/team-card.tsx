import {styled} from 'styled-components'
import type {ListedTeamMember} from '../../../schemas/values/infer.ts'
import {useWords} from '../language/reading.ts'
import {MoreLink} from '../primitives/buttons.tsx'
import {ItemTitle} from '../primitives/heading.tsx'
import {Image} from '../primitives/image.tsx'

const Member = styled.div`
  position: relative;

  ${ItemTitle} {
    margin-top: 1.125rem;
  }

  strong {
    display: block;
    margin: 0.125rem 0 0.375rem;
    color: var(--link);
    font-weight: 550;
  }

  p {
    max-width: 20rem;
    font-size: 1rem;
  }
`

// A photograph fills the plate. A cut-out portrait shows the pale sun behind it.
const Plate = styled.div`
  display: grid;
  place-items: center;
  aspect-ratio: 8 / 7;
  overflow: hidden;
  border-radius: var(--radius-feature);
  background: radial-gradient(circle closest-side, #fff8 99.5%, #0000) 50% 70% / 84% 84% no-repeat
    var(--pastel);
  color: var(--on-pastel);
  font: var(--weight-heading) var(--text-h1) var(--font-display);

  img {
    width: 100%;
    aspect-ratio: 8 / 7;
    object-fit: cover;
    object-position: top;
  }
`

export const Portrait = ({
  name,
  image,
  eager,
}: Pick<ListedTeamMember, 'name' | 'image'> & {eager?: boolean}) => (
  <Plate aria-hidden={!image}>
    {image ? (
      <Image picture={image} sizes="(min-width: 64rem) 26rem, 45vw" eager={eager} />
    ) : (
      Array.from(name.trim())[0]
    )}
  </Plate>
)

export function TeamCard({name, role, bio, image, href}: ListedTeamMember) {
  const words = useWords('lists')
  return (
    <Member>
      <Portrait name={name} image={image} />
      <ItemTitle>{name}</ItemTitle>
      {role && <strong>{role}</strong>}
      {bio && <p>{bio}</p>}
      {href && <MoreLink link={{label: words.readMore, href}} card={name} />}
    </Member>
  )
}
