import {globSync, readFileSync} from 'node:fs'
import {blend, formatHex, oklch, wcagContrast} from 'culori'
import * as fc from 'fast-check'
import {expect, test} from 'vitest'
import {PRESETS} from '../../schemas/theme/presets.ts'
import {createLooks, themeOf} from '../../schemas/theme/theme.ts'

const looks = createLooks()
const paletteFor = (settings, from = looks) => themeOf(settings, from).palette
const EDGES = ['#000000', '#ffffff', '#777777', '#1a1a1a', '#ffff00', '#0000ff', '#ff0000']
const color = fc.oneof(
  fc.constantFrom(...EDGES),
  fc.integer({min: 0, max: 0xffffff}).map((value) => `#${value.toString(16).padStart(6, '0')}`),
)
const TEXTS = ['ink', 'muted', 'link', 'emphasis', 'highlight']

function unreadableIn({light, dark, onAccent, accent, deep, deepSurface}) {
  const faults = []
  function check(roles, names, grounds, least = 4.5) {
    for (const name of names)
      for (const ground of grounds)
        if (wcagContrast(roles[name], ground) < least) faults.push(`${name} on ${ground}`)
  }
  const washed = ({wash}, grounds) => grounds.map((each) => formatHex(blend([each, wash])))
  for (const [roles, more] of [
    [light, []],
    [dark, [deep, deepSurface]],
  ]) {
    const page = [roles.plain, roles.plainSurface, roles.tinted, roles.tintedSurface, ...more]
    check(roles, [...TEXTS, 'danger'], [...page, ...washed(roles, page), ...roles.plates])
    check(roles, ['fieldLine'], page, 3)
  }
  check(onAccent.roles, TEXTS, [accent, ...washed(onAccent.roles, [accent])])
  for (const roles of [light, dark, onAccent.roles])
    check(roles, ['onAction'], [roles.action, roles.actionHover])
  return faults
}

test.for([undefined, ...Object.keys(PRESETS)])(
  'any two colours can be read in %s',
  async (preset) => {
    await fc.assert(
      fc.property(color, fc.option(color), (brandColor, accentColor) => {
        expect(unreadableIn(paletteFor({preset, brandColor, accentColor}))).toEqual([])
      }),
      {seed: 14, numRuns: 300},
    )
  },
)

test("and on any grounds that a project's preset gives", async () => {
  const paint = fc.oneof(color, fc.constantFrom('brand', 'accent'))
  const own = fc.record({
    brandColor: color,
    accentColor: color,
    grounds: fc.record({plain: paint, tinted: paint, dark: paint}),
    plates: fc.array(paint, {minLength: 1, maxLength: 4}),
  })
  await fc.assert(
    fc.property(own, (preset) => {
      expect(
        unreadableIn(paletteFor({preset: 'own'}, createLooks({presets: {own: preset}}))),
      ).toEqual([])
    }),
    {seed: 14, numRuns: 500},
  )
})

test.for(Object.keys(PRESETS))('in %s, buttons and panels have the exact colours', (preset) => {
  for (const brandColor of ['#1a1a1a', '#000000', '#777777', '#e4002b', '#ffd400']) {
    const {light, accent} = paletteFor({preset, brandColor, accentColor: '#00a3e0'})
    expect([light.action, accent]).toEqual([brandColor, '#00a3e0'])
  }
  // It would not be seen on the page, so the ink stands in.
  const {light} = paletteFor({preset, brandColor: '#FFFFFF'})
  expect(light.action).toBe(light.ink)
})

test.for([undefined, 'fern', 'neutral'])('a black brand brings no hue into %s', (preset) => {
  const {light, dark, deep} = paletteFor({preset, brandColor: '#1a1a1a'})
  for (const shade of [deep, light.tinted, light.link, light.plates[0], dark.plain, dark.link])
    expect(oklch(shade).c, shade).toBeLessThan(0.012)
})

test("Neutral's accent follows the brand colour", () => {
  expect(paletteFor({preset: 'neutral', brandColor: '#e4002b'}).accent).toBe('#e4002b')
})

test('settings of format 1 keep the shades that their style sheet made', () => {
  const green = paletteFor({brandColor: '#13714b'})
  expect(green).toMatchObject({
    deep: '#042d21',
    accent: '#f7e65e',
    light: {plain: '#fbfbf8', tinted: '#ebf4e5', link: '#116c47', action: '#042d21'},
    dark: {plain: '#07120d', link: '#a6e193', action: '#f7e65e'},
  })
  expect(paletteFor({preset: 'fern'})).toEqual(green)
  const {light, deep} = paletteFor({brandColor: '#1040f0'})
  expect(light.action).toBe(deep)
  expect(oklch(light.link).l).toBeCloseTo(0.47, 2)
})

test('what is unusable in the settings gives way to the preset, and a removed preset to Neutral', () => {
  const stray = {brandColor: 'red;}', headingFont: 'gone', corners: 7, colorScheme: 'sepia'}
  expect(themeOf({...stray, preset: 'bold'}, looks)).toEqual(themeOf({preset: 'bold'}, looks))
  expect(themeOf({preset: 'gone'}, looks)).toEqual(themeOf({preset: 'neutral'}, looks))
})

test('components take their colours, corners and heading type from tokens', () => {
  const OWN_VALUE =
    /#(?!fff8?\b|0000\b)[\da-f]{3,8}\b(?![-\w])|radius: (?!var|inherit|0;|min\()|font: \d{3}.*font-display|spacing: -/
  const files = globSync('web/{sections,ui}/**/*.{ts,tsx}').filter(
    (file) => !file.includes('theme'),
  )
  const lines = files.flatMap((file) =>
    readFileSync(file, 'utf8')
      .split('\n')
      .flatMap((line) => (OWN_VALUE.test(line) ? `${file}: ${line.trim()}` : [])),
  )
  expect(files.length).toBeGreaterThan(100)
  expect(lines).toEqual([])
})
