import {colorInputFor} from './color-input.tsx'
import {LookSelect} from './look-select.tsx'
import {PresetInput} from './preset-input.tsx'

/** By field of Site settings. */
export const LOOK_INPUTS = {
  preset: PresetInput,
  brandColor: colorInputFor('brand'),
  accentColor: colorInputFor('accent'),
  headingFont: LookSelect,
  textFont: LookSelect,
  corners: LookSelect,
  spacing: LookSelect,
  colorScheme: LookSelect,
}
