import {Box, Flex} from '@sanity/ui'
import {set, type StringInputProps} from 'sanity'
import {styled} from 'styled-components'
import {useTheme} from './use-theme.ts'

const Swatch = styled.input`
  flex: none;
  width: 2.5rem;
  height: auto;
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
`

/** While it is empty, it shows the colour that the preset gives. */
export const colorInputFor = (role: 'brand' | 'accent') =>
  function ColorInput(props: StringInputProps) {
    const {readOnly, onChange, elementProps} = props
    const color = useTheme().palette[role]
    const label = `Pick the ${role} colour`
    return (
      <Flex gap={2}>
        <Swatch
          type="color"
          aria-label={label}
          title={label}
          value={color}
          disabled={readOnly}
          onChange={({target}) => onChange(set(target.value))}
        />
        <Box flex={1}>
          {props.renderDefault({...props, elementProps: {...elementProps, placeholder: color}})}
        </Box>
      </Flex>
    )
  }
