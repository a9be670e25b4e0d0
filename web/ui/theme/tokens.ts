import {RADII} from '../../../schemas/theme/corners.ts'
import type {Theme, ThemeFont} from '../../../schemas/theme/theme.ts'

type Tokens = Record<string, string | number>

const SPACE = {compact: 0.8, regular: 1, airy: 1.15}
const SCHEMES = {light: 'only light', dark: 'only dark', both: 'light dark'}

export const standInFor = ({family}: ThemeFont) => `${family} Fallback`

const fontStackOf = (font: ThemeFont) =>
  `${JSON.stringify(font.family)}, ${JSON.stringify(standInFor(font))}, ${font.kind}`

const numbered = (name: string, values: string[]): Tokens =>
  Object.fromEntries(values.map((value, index) => [`${name}-${index + 1}`, value]))

function colorsOf({palette: {light, dark, onAccent, ...fixed}}: Theme): Tokens {
  const [day, night] = [light, dark].map(({plates, ...roles}): Tokens => ({
    ...roles,
    ...numbered('plate', plates),
  }))
  const pairs = Object.entries(day ?? {}).map(([name, value]) => [
    name,
    `light-dark(${value},${night?.[name]})`,
  ])
  return {
    ...fixed,
    ...Object.fromEntries(pairs),
    ...numbered('pastel', light.plates),
    chip: light.plainSurface,
    onPastel: light.ink,
    onDeep: dark.ink,
    onAccent: onAccent.roles.ink,
  }
}

/** Small type needs more weight than a light heading has, and less than a heavy one. */
const titleWeightFor = (heading: number) =>
  Math.max(420, heading - 100, Math.min(600, heading + 50))

function typeOf(theme: Theme): Tokens {
  const {headingFont, textFont, headingWeight, labels} = theme
  const hasCapitals = labels === 'capitals'
  const isSplit = theme.name === 'two-weights'
  const nameWeight = Math.max(headingWeight, 450)
  return {
    fontDisplay: fontStackOf(headingFont),
    fontText: fontStackOf(textFont),
    weightHeading: headingWeight,
    weightTitle: titleWeightFor(headingWeight),
    weightQuote: Math.min(headingWeight - 30, 600),
    weightFigure: headingWeight > 500 ? headingWeight : Math.max(300, headingWeight - 100),
    headingSize: theme.headingSize,
    tracking: headingFont.tracking ?? 0.5,
    // Serifs reach further above and below the line.
    leading: headingFont.kind === 'serif' || theme.headingSize < 0.85 ? 1.08 : 1,
    highlightStyle: theme.highlight === 'italic' ? 'italic' : 'normal',
    labelCase: hasCapitals ? 'uppercase' : 'none',
    labelTracking: hasCapitals ? '0.12em' : 'normal',
    labelSize: hasCapitals ? '0.8125rem' : 'var(--text-small)',
    nameFont: isSplit ? 'var(--font-text)' : 'var(--font-display)',
    nameWeight: isSplit ? 300 : nameWeight,
    nameFirstWeight: isSplit ? 600 : nameWeight,
  }
}

function shapesOf({corners, spacing, voice}: Theme): Tokens {
  const radii = Object.entries(RADII[corners]).map(([name, value]) => [`radius-${name}`, value])
  return {
    ...Object.fromEntries(radii),
    // 1 where a mark is a leaf that grows out of a line, and 0 where it sits on the line.
    sprig: Number(corners === 'leaf'),
    space: SPACE[spacing],
    wordmark: voice === 'loud' ? 'flex' : 'none',
  }
}

const declared = (tokens: Tokens) =>
  Object.entries(tokens)
    .map(
      ([name, value]) =>
        `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}:${value}`,
    )
    .join(';')

/** The custom properties that tokens.css and the components build on, as CSS rules. */
export function tokensOf(theme: Theme) {
  const {isDark, roles} = theme.palette.onAccent
  const tokens = {...colorsOf(theme), ...typeOf(theme), ...shapesOf(theme)}
  const accented = `[data-tone=accent]${theme.voice === 'loud' ? ',[data-tone=feature]' : ''}`
  return [
    `:root{${declared({...tokens, scheme: SCHEMES[theme.colorScheme]})}}`,
    '[data-tone=feature]{--bg:var(--plate)}',
    // On paper there is no panel behind the text.
    `@media screen{${accented}{--bg:var(--accent);${declared(roles)};color-scheme:${isDark ? 'dark' : 'light'}}}`,
  ].join('')
}
