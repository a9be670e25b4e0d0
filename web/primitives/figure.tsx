import {styled} from 'styled-components'

const Numerals = styled.p`
  font: 350 var(--figure, clamp(3rem, 1.75rem + 5.5vw, 7rem)) / 1 var(--font-display);
  letter-spacing: -0.05em;

  span {
    color: var(--emphasis);
  }
`

/** A large number whose closing sign or unit takes the accent colour. `--figure` sets its size. */
export function Figure({value}: {value: string}) {
  const [, number = value, unit] = /^(.*\d)(\D+)$/.exec(value) ?? []
  return (
    <Numerals>
      {number}
      {unit && <span>{unit}</span>}
    </Numerals>
  )
}
