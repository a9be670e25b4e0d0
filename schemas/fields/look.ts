import {defineField} from '@sanity/types'
import {HEX_COLOR} from '../theme/color.ts'
import {COLOR_SCHEMES, CORNERS, SPACINGS} from '../theme/presets.ts'
import type {Looks} from '../theme/theme.ts'
import {checked, textThat} from './validation.ts'

const group = 'look'

const isColor = checked(textThat(HEX_COLOR, 'Write a colour such as #13714b.'))

const titled = (values: readonly string[]) =>
  values.map((value) => ({value, title: value.charAt(0).toUpperCase() + value.slice(1)}))

export const lookFieldsets = [
  {name: 'colors', title: 'Colours', options: {columns: 2}},
  {name: 'fonts', title: 'Fonts', options: {columns: 2}},
  {name: 'shapes', title: 'Layout', options: {columns: 2}},
]

/** `themeOf` reads these. Each that is empty is the preset's. */
export const lookFields = [
  defineField({
    name: 'preset',
    title: 'Preset',
    type: 'string',
    group,
    description: 'The character of the site. Whatever you leave empty below comes from it.',
  }),
  defineField({
    name: 'brandColor',
    title: 'Brand colour',
    type: 'string',
    group,
    fieldset: 'colors',
    description: 'Buttons and links. Text gets the nearest shade that can be read.',
    validation: isColor,
  }),
  defineField({
    name: 'accentColor',
    title: 'Accent colour',
    type: 'string',
    group,
    fieldset: 'colors',
    description: 'Calls to action, ticks, and buttons on dark backgrounds.',
    validation: isColor,
  }),
  defineField({
    name: 'headingFont',
    title: 'Headings',
    type: 'string',
    group,
    fieldset: 'fonts',
    description: 'Also for large figures and quotes.',
  }),
  defineField({
    name: 'textFont',
    title: 'Text',
    type: 'string',
    group,
    fieldset: 'fonts',
    description: 'Also for menus, buttons and forms.',
  }),
  defineField({
    name: 'corners',
    title: 'Corners',
    type: 'string',
    group,
    fieldset: 'shapes',
    description: 'Of buttons, cards and pictures.',
    options: {list: titled(CORNERS)},
  }),
  defineField({
    name: 'spacing',
    title: 'Spacing',
    type: 'string',
    group,
    fieldset: 'shapes',
    description: 'Above and below each section.',
    options: {list: titled(SPACINGS)},
  }),
  defineField({
    name: 'colorScheme',
    title: 'Light or dark',
    type: 'string',
    group,
    fieldset: 'shapes',
    description: 'Both: as each visitor’s device is set.',
    options: {list: titled(COLOR_SCHEMES)},
  }),
] as const

/** By field, the choices that depend on a project's configuration. */
export function lookChoicesOf({presets, fonts}: Looks): Partial<Record<string, object[]>> {
  const listOf = (all: Map<string, {title: string}>) =>
    [...all].map(([value, {title}]) => ({value, title}))
  return {preset: listOf(presets), headingFont: listOf(fonts), textFont: listOf(fonts)}
}
