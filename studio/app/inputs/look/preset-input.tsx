import {Stack, Text} from '@sanity/ui'
import {set, type StringInputProps} from 'sanity'
import {styled} from 'styled-components'
import type {Preset} from '../../../../schemas/theme/presets.ts'
import {useModel} from '../../config/model-context.tsx'
import {ThemeFonts} from './theme-fonts.tsx'
import {ThemeBand, ThemeSample, usualBandOf} from './theme-sample.tsx'
import {useTheme} from './use-theme.ts'

const Choices = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
  gap: 0.5rem;
`

const Choice = styled.label`
  position: relative;
  display: grid;
  grid-template-rows: 1fr auto;
  overflow: hidden;
  border: 1px solid var(--card-border-color);
  border-radius: 8px;
  cursor: pointer;

  &:has(:checked) {
    outline: 2px solid var(--card-focus-ring-color);
  }

  &:has(:focus-visible) {
    outline: 3px solid var(--card-focus-ring-color);
    outline-offset: 2px;
  }

  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: inherit;
  }

  > :last-child {
    padding: 0.75rem 1rem;
    border-top: 1px solid var(--card-border-color);
  }
`

function PresetChoice({
  name,
  preset,
  input,
}: {
  name: string
  preset: Preset
  input: StringInputProps
}) {
  const {id, value, readOnly, onChange} = input
  return (
    <Choice title={preset.description}>
      <input
        type="radio"
        name={id}
        aria-label={preset.title}
        checked={value === name}
        disabled={readOnly}
        onChange={() => onChange(set(name))}
      />
      <ThemeBand {...usualBandOf(useTheme(name))} isBrief />
      <span>
        <Text as="span" size={1} weight="medium">
          {preset.title}
        </Text>
      </span>
    </Choice>
  )
}

function noteFor(value: string | undefined, preset: Preset | undefined) {
  if (preset) return preset.description
  return value
    ? `There is no longer a preset “${value}”, so the site is in Neutral.`
    : 'With none chosen the site is in Fern, and takes only the hue of the brand colour.'
}

/** Each preset as it would look with the other choices, and the site as it looks now. */
export function PresetInput(props: StringInputProps) {
  const {presets} = useModel().looks
  const {value, elementProps} = props
  return (
    <Stack gap={4}>
      <ThemeFonts />
      <Choices
        role="radiogroup"
        aria-label="Preset"
        onFocus={elementProps.onFocus}
        onBlur={elementProps.onBlur}
      >
        {[...presets].map(([name, preset]) => (
          <PresetChoice key={name} name={name} preset={preset} input={props} />
        ))}
      </Choices>
      <Text size={1} muted>
        {noteFor(value, presets.get(value ?? ''))}
      </Text>
      <ThemeSample theme={useTheme()} />
    </Stack>
  )
}
