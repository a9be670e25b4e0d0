import {useFormValue} from 'sanity'
import {styled} from 'styled-components'
import {shadeOf, SUN} from '../../../../schemas/rules/brand.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import {usePictureUrl} from '../use-picture-url.ts'

const Bands = styled.figure`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
  margin: 0;
  overflow: hidden;
  border: 1px solid var(--card-border-color);
  border-radius: 8px;
  font:
    0.8125rem / 1.2 system-ui,
    sans-serif;

  > div {
    display: grid;
    justify-items: start;
    gap: 0.75rem;
    padding: 1rem;
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  img {
    height: 1.25rem;
  }

  strong {
    font-size: 1.25rem;
  }

  footer {
    padding: 0.5rem 0.875rem;
    border-radius: 1rem;
  }
`

/** A light and a dark section in the shades that the site makes of a colour. */
export function BrandPreview({color}: {color: string}) {
  const company = stringAt(useFormValue(['company']))
  const logo = usePictureUrl(useFormValue(['logo']), 200)
  const [deep, paper] = [shadeOf('fern-900', color), shadeOf('paper', color)]
  const bands = [
    {
      ground: shadeOf('fern-100', color),
      ink: deep,
      accent: shadeOf('fern-700', color),
      button: deep,
    },
    {ground: deep, ink: paper, accent: SUN, button: SUN},
  ]
  return (
    <Bands aria-label="The site in this colour">
      {bands.map(({ground, ink, accent, button}, index) => (
        <div key={index} style={{background: ground, color: ink}}>
          <header>
            {logo && <img src={logo} alt="" />}
            {company}
          </header>
          <strong>
            A heading <span style={{color: accent}}>in colour</span>
          </strong>
          <footer style={{background: button, color: ground}}>A button</footer>
        </div>
      ))}
    </Bands>
  )
}
