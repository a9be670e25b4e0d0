import {styled} from 'styled-components'
import {useSay, useWords} from '../language/reading.ts'

export const TagList = styled.ul`
  display: flex;
  flex-wrap: wrap;
  gap: 0.375rem;

  li {
    padding: 0.25rem 0.625rem;
    border-radius: var(--radius-xs);
    background: var(--wash);
    font-size: var(--text-label);
    font-weight: 500;
  }
`

/** Short labels in a row. Beyond `most`, the rest are counted. */
export function Tags({tags, most = Infinity}: {tags: string[]; most?: number}) {
  const words = useWords('lists')
  const say = useSay()
  if (tags.length === 0) return null
  return (
    <TagList>
      {tags.slice(0, most).map((tag, index) => (
        <li key={index}>{tag}</li>
      ))}
      {tags.length > most && <li>{say(words.moreTags, {count: tags.length - most})}</li>}
    </TagList>
  )
}
