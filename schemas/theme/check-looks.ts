import {isRecord, listAt, stringAt, valueAt} from '../rules/records.ts'
import {HEX_COLOR} from './color.ts'
import {FONTS} from './fonts.ts'
import {COLOR_SCHEMES, CORNERS, PRESETS, SPACINGS, type OwnPreset} from './presets.ts'

/** Says what a value must be, unless it is. */
type Rule = (value: unknown) => string | false

const oneOf =
  (values: readonly string[]): Rule =>
  (value) =>
    !values.some((each) => each === value) && `one of ${values.join(', ')}`

const between =
  (least: number, most: number): Rule =>
  (value) =>
    !(typeof value === 'number' && value >= least && value <= most) &&
    `a number from ${least} to ${most}`

const isColor = (value: unknown) => typeof value === 'string' && HEX_COLOR.test(value)
const isPaint = (value: unknown) => value === 'brand' || value === 'accent' || isColor(value)
const text: Rule = (value) => !stringAt(value) && 'a text'
const color: Rule = (value) => !isColor(value) && 'a colour such as #13714b'
const PAINTS = 'a colour such as #faf6ef, "brand" or "accent"'

const presetRules = (fonts: string[]): Record<keyof OwnPreset, Rule> => ({
  title: text,
  description: text,
  extends: oneOf(Object.keys(PRESETS)),
  brandColor: color,
  accentColor: color,
  headingFont: oneOf(fonts),
  textFont: oneOf(fonts),
  corners: oneOf(CORNERS),
  spacing: oneOf(SPACINGS),
  colorScheme: oneOf(COLOR_SCHEMES),
  grounds: (value) =>
    !['plain', 'tinted', 'dark'].every((tone) => isPaint(valueAt(value, tone))) &&
    `{plain, tinted, dark}, each ${PAINTS}`,
  plates: (value) =>
    !(listAt(value).every(isPaint) && [1, 2, 3, 4].includes(listAt(value).length)) &&
    `a list of one to four, each ${PAINTS}`,
  voice: oneOf(['loud', 'quiet']),
  headingWeight: between(200, 900),
  headingSize: between(0.6, 1.2),
  highlight: oneOf(['color', 'italic', 'muted']),
  labels: oneOf(['plain', 'capitals']),
  name: oneOf(['two-weights', 'heading']),
  lines: between(0, 1),
})

/** By its first bytes, in base 64: those of WOFF, of the two kinds of TrueType, and of OpenType. */
const FONT_FILE = /^data:[^,]*;base64,(d09GR|AAEAA|dHJ1Z|T1RUT)/

const isFallback = (font: unknown) => isRecord(font) && Object.keys(font).join() === 'print'

const FONT_RULES: Record<string, Rule> = {
  title: text,
  family: text,
  kind: oneOf(['sans-serif', 'serif']),
  css: (value) =>
    !listAt(value).some((sheet) => stringAt(sheet)?.includes('@font-face')) &&
    'a list of style sheets with @font-face rules, each imported with ?inline',
  print: (value) =>
    !['regular', 'bold'].every((weight) => FONT_FILE.test(stringAt(value, weight) ?? '')) &&
    '{regular, bold}, each a .woff, .ttf or .otf file imported with ?inline',
  tracking: between(0, 1),
  metrics: (value) =>
    ['width', 'ascent', 'descent'].some((name) => between(0.05, 2)(valueAt(value, name))) &&
    '{width, ascent, descent}, each a number such as 0.95',
}

function* faultsIn(
  config: unknown,
  option: string,
  rules: Record<string, Rule>,
  neededBy: (own: unknown) => string[],
) {
  const all = valueAt(config, option) ?? {}
  if (!isRecord(all)) yield `\`${option}\` must be an object, with a name for each.`
  for (const [name, own] of Object.entries(isRecord(all) ? all : {})) {
    for (const key of new Set([...neededBy(own), ...Object.keys(isRecord(own) ? own : {})])) {
      const path = `\`${option}.${name}.${key}\``
      const wanted = rules[key]?.(valueAt(own, key))
      if (wanted) yield `${path} must be ${wanted}.`
      if (!(key in rules))
        yield `${path} does not exist. There are ${Object.keys(rules).join(', ')}.`
    }
  }
}

/** Mistakes in a project's `presets` and `fonts`. A config need not have been type-checked. */
export function* lookFaults(config: unknown) {
  const own = valueAt(config, 'fonts')
  const named = Object.entries(isRecord(own) ? own : {}).filter(([, font]) => !isFallback(font))
  const fonts = Object.keys({...FONTS, ...Object.fromEntries(named)})
  yield* faultsIn(config, 'fonts', FONT_RULES, (font) =>
    isFallback(font) ? [] : ['title', 'family', 'kind', 'css'],
  )
  yield* faultsIn(config, 'presets', presetRules(fonts), () => ['title'])
}
