import {Select, Stack} from '@sanity/ui'
import {set, unset, useFormValue, type ObjectInputProps} from 'sanity'
import {readQuestions, type KeyedQuestion} from '../../../schemas/forms/read-questions.ts'
import {listAt, stringAt} from '../../../schemas/rules/records.ts'
import {Tick, Typed} from '../parts/layout.tsx'

function ruleFor({kind, options}: KeyedQuestion, ticked: number) {
  if (!options)
    return kind === 'consent' ? 'Asked once that is ticked.' : 'Asked once that is answered.'
  return ticked > 0
    ? 'Asked for any of the ticked answers.'
    : 'Asked for any answer, until you tick some.'
}

/** Offers the fields above this one, and then their options, by label. */
export function ConditionInput({value, path, onChange, readOnly, elementProps}: ObjectInputProps) {
  const fields = listAt(useFormValue(path.slice(0, -2)))
  const place = fields.findIndex((each) => stringAt(each, '_key') === stringAt(path.at(-2), '_key'))
  const earlier = readQuestions(fields.slice(0, Math.max(place, 0))).questions
  const chosen = stringAt(value, 'field') ?? ''
  const source = earlier.find(({key}) => key === chosen)
  const stored = listAt(value, 'options')
  const ticked = source?.optionKeys.filter((key) => stored.includes(key)) ?? []
  const store = (field: string, options: string[] = []) =>
    onChange(field ? set({field, ...(options.length > 0 && {options})}) : unset())

  return (
    <Stack as="fieldset" disabled={readOnly} gap={3} style={{border: 0, minWidth: 0}}>
      <Select
        id={elementProps.id}
        aria-label="Ask only if"
        value={chosen}
        onChange={({currentTarget}) => store(currentTarget.value)}
      >
        <option value="">Always ask</option>
        {chosen && !source && <option value={chosen}>A field that is no longer above this</option>}
        {earlier.map(({key, label}) => (
          <option key={key} value={key}>
            {label}
          </option>
        ))}
      </Select>
      {source?.optionKeys.map((key, at) => (
        <Tick
          key={key}
          checked={ticked.includes(key)}
          onChange={(isOn) =>
            store(chosen, isOn ? [...ticked, key] : ticked.filter((each) => each !== key))
          }
        >
          {source.options?.[at]?.label}
        </Tick>
      ))}
      {source && stored.length > ticked.length && (
        <Tick checked onChange={() => store(chosen, ticked)}>
          An option that is gone
        </Tick>
      )}
      {source && (
        <Typed size={1} muted>
          {ruleFor(source, stored.length)}
        </Typed>
      )}
    </Stack>
  )
}
