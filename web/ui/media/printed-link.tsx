import {styled} from 'styled-components'

const Line = styled.p`
  @media screen {
    display: none;
  }
`

/** Stands for a player or a frame where there can be none: on paper, in Markdown and in a PDF. */
export const PrintedLink = ({href, label}: {href: string; label: string}) => (
  <Line>
    <a href={href}>{label}</a>
  </Line>
)
