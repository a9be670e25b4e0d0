import {ChevronDown, CircleAlert} from 'lucide'
import type {ComponentProps} from 'react'
import {styled} from 'styled-components'
import type {Question} from '../../../schemas/forms/spec.ts'
import {useSay, useWords} from '../language/reading.ts'
import {Icon} from '../primitives/icon.tsx'
import type {FormState} from './use-form.ts'

export const Caption = styled.div`
  display: flex;
  justify-content: space-between;
  gap: 0.5rem;
  width: 100%;
  margin-bottom: 0.375rem;
  font-size: var(--text-small);
  font-weight: 550;

  small {
    font-weight: 400;
    line-height: inherit;
  }
`

const Box = styled.div`
  position: relative;
  min-width: 0;

  input,
  select,
  textarea {
    display: block;
    width: 100%;
    min-height: 3.125rem;
    padding: 0.625rem 0.875rem;
    border: 1px solid var(--field-line);
    border-radius: var(--radius-s);
    background: var(--surface);
    appearance: none;
    resize: vertical;
  }

  div:has(> select) {
    position: relative;
  }

  select {
    padding-inline-end: 2.5rem;
  }

  select + .icon {
    position: absolute;
    top: 0.9375rem;
    inset-inline-end: 0.875rem;
    pointer-events: none;
  }

  [aria-invalid='true'] {
    border-color: var(--danger);
    box-shadow: inset 0 0 0 1px var(--danger);
  }

  [type='file'] {
    padding: 0.4375rem;
    font-size: var(--text-small);
  }

  ::file-selector-button {
    margin-inline-end: 0.75rem;
    padding: 0.4375rem 0.875rem;
    border: 0;
    border-radius: inherit;
    background: var(--wash);
    color: inherit;
    font: inherit;
    font-weight: 550;
  }
`

const Message = styled.p`
  display: flex;
  gap: 0.375rem;
  margin-top: 0.375rem;
  color: var(--danger);
  font-size: 0.875rem;
  font-weight: 500;

  .icon {
    width: 1rem;
  }
`

export const errorIdOf = (form: FormState, name: string) =>
  form.errors[name] ? `${form.id}-${name}-error` : undefined

export const FieldError = ({form, name}: {form: FormState; name: string}) =>
  form.errors[name] && (
    <Message id={errorIdOf(form, name)}>
      <Icon shape={CircleAlert} />
      {form.errors[name]}
    </Message>
  )

const Help = styled.small`
  margin-bottom: 0.5rem;
`

const Ticks = styled.fieldset`
  label {
    display: flex;
    gap: 0.75rem;
    padding: 0.75rem 0.875rem;
    border: 1px solid var(--field-line);
    border-radius: var(--radius-s);
    cursor: pointer;
  }

  label + label {
    margin-top: 0.5rem;
  }

  label:has(:checked) {
    background: var(--wash);
  }

  label:has([aria-invalid='true']) {
    border-color: var(--danger);
  }

  input {
    flex: none;
    width: 1.25rem;
    height: 1lh;
    accent-color: var(--action);
  }
`

export interface FieldProps {
  form: FormState
  question: Question
  /** Says when it applies, to a visitor who is shown every question. */
  condition?: string
}

const INPUT_TYPES: Partial<Record<string, string>> = {
  email: 'email',
  phone: 'tel',
  date: 'date',
  file: 'file',
}

/** One question of any kind. `input` is added to the control of one that has a single line. */
export function Field({
  form,
  question,
  condition,
  ...input
}: FieldProps & Omit<ComponentProps<'input'>, 'form'>) {
  const {
    name,
    kind,
    label,
    required,
    when,
    options,
    extensions,
    megabytes = 0,
    autoComplete,
  } = question
  const [words, say] = [useWords('form'), useSay()]
  const id = `${form.id}-${name}`
  const kinds = extensions?.join(', ').toUpperCase()
  const help = [question.help, kinds && say(words.fileLimits, {kinds, size: megabytes})].filter(
    Boolean,
  )
  const described = [help.length > 0 && `${id}-help`, errorIdOf(form, name)].filter(Boolean)
  const control = {
    name,
    // A browser would insist on one that does not apply, and on each of several choices.
    required: required && !when && kind !== 'choices',
    'aria-invalid': name in form.errors,
    'aria-describedby': described.join(' ') || undefined,
  }
  const given = [form.values[name] ?? []].flat()
  const optional = !required && <small>{words.optional}</small>
  const notes = (
    <>
      {condition && <Help className="without-island">{condition}</Help>}
      {help.length > 0 && <Help id={`${id}-help`}>{help.join(' ')}</Help>}
    </>
  )

  if (kind === 'consent' || (options && !question.isList))
    return (
      <Ticks as={options ? 'fieldset' : 'div'}>
        {options && (
          <Caption as="legend">
            {label} {optional}
          </Caption>
        )}
        {notes}
        {(options ?? [{value: 'yes', label}]).map((option) => (
          <label key={option.value}>
            <input
              {...control}
              type={kind === 'choice' ? 'radio' : 'checkbox'}
              value={option.value}
              defaultChecked={given.includes(option.value)}
            />
            <span>
              {option.label} {!options && optional}
            </span>
          </label>
        ))}
        <FieldError form={form} name={name} />
      </Ticks>
    )

  const typed = {
    ...control,
    id,
    'aria-required': required,
    autoComplete,
    defaultValue: kind === 'file' ? undefined : given[0],
  }
  return (
    <Box>
      <Caption>
        <label htmlFor={id}>{label}</label>
        {optional}
      </Caption>
      {notes}
      {options ? (
        <div>
          <select {...typed}>
            <option value="">{words.choose}</option>
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          <Icon shape={ChevronDown} />
        </div>
      ) : kind === 'longText' ? (
        <textarea {...typed} rows={5} />
      ) : (
        <input
          {...typed}
          // A number is typed as text, since a browser would drop one that it cannot read.
          type={INPUT_TYPES[autoComplete === 'tel' ? 'phone' : kind]}
          inputMode={kind === 'number' && Number(question.min) >= 0 ? 'decimal' : undefined}
          accept={extensions?.map((each) => `.${each}`).join()}
          multiple={kind === 'file' && Number(question.max) > 1}
          {...(kind === 'date' && {min: question.min, max: question.max})}
          {...input}
        />
      )}
      <FieldError form={form} name={name} />
    </Box>
  )
}
