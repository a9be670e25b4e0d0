import {styled} from 'styled-components'
import {ItemTitle} from '../primitives/heading.tsx'
import {CardGrid, CardPlate} from './picture-card.tsx'

const SKELETON_CARDS = 6

export const Bone = styled.div`
  height: 1.25rem;
  margin-top: 1rem;
  border-radius: 0.375rem;
  background: var(--wash);
`

export const PostSkeletons = () => (
  <CardGrid aria-label="Loading posts" aria-busy="true">
    {Array.from({length: SKELETON_CARDS}, (_, index) => (
      <li key={index}>
        <CardPlate style={{background: 'var(--wash)'}} />
        <Bone style={{width: '45%'}} />
        <Bone />
        <Bone style={{width: '80%'}} />
      </li>
    ))}
  </CardGrid>
)

const Nothing = ({title, hint}: {title: string; hint: string}) => (
  <div style={{paddingBlock: '4rem', textAlign: 'center'}}>
    <ItemTitle>{title}</ItemTitle>
    <p>{hint}</p>
  </div>
)

export const NoPosts = () => (
  <Nothing title="No posts found" hint="Try adjusting your search or filters" />
)

export const PostsFailed = () => (
  <Nothing title="The posts did not load" hint="Check your connection, then try again." />
)
