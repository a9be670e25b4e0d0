import {Box, Flex, Stack, Text} from '@sanity/ui'
import {set, type StringInputProps} from 'sanity'
import {styled} from 'styled-components'
import {BRAND_COLOR} from '../../../../schemas/documents/site-settings.ts'
import {DEFAULT_BRAND, isGrey} from '../../../../schemas/rules/brand.ts'
import {BrandPreview} from './brand-preview.tsx'

const Swatch = styled.input`
  width: 3.5rem;
  height: auto;
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
`

export function ColorInput(props: StringInputProps) {
  const {value = '', readOnly, onChange} = props
  const color = BRAND_COLOR.test(value) ? value : DEFAULT_BRAND
  return (
    <Stack gap={3}>
      <Flex gap={2}>
        <Swatch
          type="color"
          aria-label="Pick a colour"
          title="Pick a colour"
          value={color}
          disabled={readOnly}
          onChange={({target}) => onChange(set(target.value))}
        />
        <Box flex={1}>{props.renderDefault(props)}</Box>
      </Flex>
      <BrandPreview color={color} />
      {isGrey(color) && (
        <Text size={1} muted>
          Black, white and grey have no hue for the site to take. Pick a stronger colour.
        </Text>
      )}
    </Stack>
  )
}
