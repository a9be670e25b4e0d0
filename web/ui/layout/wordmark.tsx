import {styled} from 'styled-components'
import {Image} from '../primitives/image.tsx'
import {useView} from '../view-context.ts'

const Word = styled.div`
  container-type: inline-size;
  display: var(--wordmark);
  align-items: baseline;
  justify-content: space-between;
  padding-bottom: 3.5%;

  img {
    width: 14%;
  }

  /* An ornament, so it is no part of the text. Its size follows its length, to fit any name. */
  &::after {
    content: attr(data-word);
    color: var(--plate-1);
    font: 1em / 1 var(--name-font);
    font-weight: max(500, var(--name-weight));
    font-size: calc(min(20.5cqi, var(--size)) * (1 - max(0, var(--name-weight) - 500) / 4000));
    white-space: nowrap;
  }
`

/** Roughly how wide a word is in ems. */
const widthOf = (word: string) =>
  word.length * 0.56 -
  (word.match(/[fijlrt]/g)?.length ?? 0) * 0.24 +
  (word.match(/[A-Zmw]/g)?.length ?? 0) * 0.2

export function Wordmark() {
  const {company, logo} = useView().site
  const [word = ''] = company.split(' ')
  const style: Record<string, string> = {'--size': `${Math.floor(84 / widthOf(word))}cqi`}
  return (
    <Word data-word={word} aria-hidden="true" style={style}>
      {logo && <Image picture={logo} sizes="14vw" />}
    </Word>
  )
}
