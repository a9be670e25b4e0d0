// React keeps what was typed or autofilled before hydration, but never tells the component of it.
import {flushSync} from 'react-dom'

type Field = (HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement) & {
  /** React calls `onChange` only if the field differs from its note here. */
  _valueTracker?: {setValue: (value: string) => void}
}

const isTick = (field: Field): field is HTMLInputElement => /^(checkbox|radio)$/.test(field.type)

function isChanged(field: Field) {
  if (field instanceof HTMLSelectElement) {
    const first = [...field.options].findIndex(({defaultSelected}) => defaultSelected)
    return field.selectedIndex !== Math.max(first, field.multiple ? -1 : 0)
  }
  if (!isTick(field)) return field.value !== field.defaultValue
  return field.checked !== field.defaultChecked && (field.checked || field.type === 'checkbox')
}

function note(field: Field) {
  const {value} = field
  const checked = isTick(field) && field.checked
  return () => {
    // Only if a render has reset it: setting a value moves the caret, and ends a composition.
    if (field.value !== value) field.value = value
    if (isTick(field)) field.checked = checked
    field._valueTracker?.setValue(`not ${value}`)
    // Since it is no MouseEvent, this click ticks nothing.
    const types = isTick(field) ? ['click'] : ['input', 'change']
    for (const type of types) flushSync(() => field.dispatchEvent(new Event(type, {bubbles: true})))
  }
}

/** Notes what the visitor has entered in a frame. The result announces it, as their typing would. */
export function noteEntries(frame: HTMLElement) {
  const fields = [...frame.querySelectorAll<Field>('input, textarea, select')]
  const announcements = fields.filter(isChanged).map(note)
  return () => announcements.forEach((announce) => announce())
}
