import {useFormValue} from 'sanity'
import {styled} from 'styled-components'
import {stringAt} from '../../../../schemas/rules/records.ts'
import {RADII} from '../../../../schemas/theme/corners.ts'
import type {Theme} from '../../../../schemas/theme/theme.ts'
import {usePictureUrl} from '../use-picture-url.ts'
import {familyOf} from './theme-fonts.tsx'

const Bands = styled.figure`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
  margin: 0;
  overflow: hidden;
  border: 1px solid var(--card-border-color);
  border-radius: 8px;
`

const Band = styled.span`
  display: grid;
  justify-items: start;
  align-content: start;
  gap: 0.75rem;
  padding: 1rem;
  font-size: 0.8125rem;
  line-height: 1.3;

  > span {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  img {
    max-width: 6rem;
    height: 1.25rem;
    object-fit: contain;
  }

  strong {
    font-size: 1.5rem;
    line-height: 1.05;
  }
`

const PADDING = {compact: '0.875rem', regular: '1.125rem', airy: '1.375rem'}

interface BandProps {
  theme: Theme
  isDark: boolean
  ground: string
  /** For a preset's card. */
  isBrief?: boolean
}

export function ThemeBand({theme, isDark, ground, isBrief}: BandProps) {
  const company = stringAt(useFormValue(['company']))
  const logo = usePictureUrl(useFormValue(['logo']), 200)
  const {palette, headingFont, textFont, headingWeight, highlight} = theme
  const roles = isDark ? palette.dark : palette.light
  const button = {padding: '0.5rem 0.875rem', borderRadius: RADII[theme.corners].control}
  return (
    <Band
      style={{
        background: ground,
        color: roles.ink,
        fontFamily: familyOf(textFont),
        paddingBlock: PADDING[theme.spacing],
      }}
    >
      {!isBrief && (
        <span>
          {logo && <img src={logo} alt="" />}
          {company}
        </span>
      )}
      <strong style={{fontFamily: familyOf(headingFont), fontWeight: headingWeight}}>
        Made{isBrief ? <br /> : ' '}
        <span
          style={{
            color: roles.highlight,
            fontStyle: highlight === 'italic' ? 'italic' : 'normal',
          }}
        >
          well
        </span>
      </strong>
      {!isBrief && (
        <span style={{color: roles.muted}}>
          Some text <u style={{color: roles.link}}>A link</u>
        </span>
      )}
      <span>
        <span style={{...button, background: roles.action, color: roles.onAction}}>Button</span>
        {!isBrief && (
          <span style={{...button, background: palette.accent, color: palette.onAccent.roles.ink}}>
            Accent
          </span>
        )}
      </span>
    </Band>
  )
}

/** The band that most of a site in this theme is like. */
export const usualBandOf = (theme: Theme) => {
  const isDark = theme.colorScheme === 'dark'
  return {theme, isDark, ground: theme.palette[isDark ? 'dark' : 'light'].plain}
}

/** A plain and a dark section. */
export const ThemeSample = ({theme}: {theme: Theme}) => (
  <Bands aria-label="The site in this look">
    <ThemeBand {...usualBandOf(theme)} />
    <ThemeBand theme={theme} isDark ground={theme.palette.deep} />
  </Bands>
)
