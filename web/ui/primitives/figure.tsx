import {styled} from 'styled-components'
import {splitMark} from '../text/split-mark.ts'

const Numerals = styled.p`
  font: var(--weight-figure) 1em / 1 var(--font-display);
  font-size: calc(min(1, var(--heading-size)) * var(--figure, clamp(3rem, 1.75rem + 5.5vw, 7rem)));
  letter-spacing: calc(-0.05em * var(--tracking));

  span {
    color: var(--emphasis);
  }
`

/** A large number whose closing sign or unit takes the accent colour. `--figure` sets its size. */
export function Figure({value}: {value: string}) {
  const [text, mark] = splitMark(value)
  const [, number = text, unit] = /^(.*\d)(\D+)$/.exec(text) ?? []
  return (
    <Numerals>
      {number}
      {unit && <span>{unit}</span>}
      {mark}
    </Numerals>
  )
}
