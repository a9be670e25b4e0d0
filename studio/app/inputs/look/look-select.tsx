import {Select} from '@sanity/ui'
import {set, unset, useFormValue, type StringInputProps} from 'sanity'
import {listAt, stringAt} from '../../../../schemas/rules/records.ts'
import {presetOf} from '../../../../schemas/theme/theme.ts'
import {useModel} from '../../config/model-context.tsx'

/** A choice whose empty state says what the preset gives. */
export function LookSelect({
  value = '',
  path,
  schemaType,
  elementProps,
  readOnly,
  onChange,
}: StringInputProps) {
  const preset = presetOf({preset: useFormValue(['preset'])}, useModel().looks)
  const titles = new Map(
    listAt(schemaType.options, 'list').map((each) => [
      stringAt(each, 'value'),
      stringAt(each, 'title'),
    ]),
  )
  const usual = stringAt(preset, ...path.filter((step) => typeof step === 'string'))
  const {id, onFocus, onBlur} = elementProps
  return (
    <Select
      {...{id, onFocus, onBlur, value}}
      disabled={readOnly}
      onChange={({currentTarget}) =>
        onChange(currentTarget.value ? set(currentTarget.value) : unset())
      }
    >
      <option value="">{titles.get(usual)} (preset)</option>
      {[...titles].map(([name, title]) => (
        <option key={name} value={name}>
          {title}
        </option>
      ))}
      {value && !titles.has(value) && <option value={value}>{value} (no longer offered)</option>}
    </Select>
  )
}
