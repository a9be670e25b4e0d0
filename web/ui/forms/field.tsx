import {ChevronDown, CircleAlert} from 'lucide'
import type {ComponentProps, ReactNode} from 'react'
import {styled} from 'styled-components'
import type {FieldRule} from '../../../schemas/forms/rules.ts'
import type {Choice} from '../../../schemas/forms/setup.ts'
import {useWords} from '../language/reading.ts'
import {Icon} from '../primitives/icon.tsx'
import {TABLET_UP} from '../theme/screens.ts'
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

  select + .icon {
    position: absolute;
    top: 2.6875rem;
    inset-inline-end: 0.875rem;
    pointer-events: none;
  }

  [aria-invalid='true'] {
    border-color: var(--danger);
    box-shadow: inset 0 0 0 1px var(--danger);
  }

  &:has(textarea) {
    grid-column: 1 / -1;
  }
`

/** Two fields to a row, where there is room. */
export const Fields = styled.div`
  display: grid;
  gap: 1.25rem;

  ${TABLET_UP} {
    grid-template-columns: 1fr 1fr;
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

interface FieldProps {
  form: FormState
  name: string
  rule: FieldRule
}

const controlProps = ({form, name, rule}: FieldProps) => ({
  id: `${form.id}-${name}`,
  name,
  required: Boolean(rule.missing),
  defaultValue: form.values[name],
  'aria-invalid': name in form.errors,
  'aria-describedby': errorIdOf(form, name),
})

function Labelled({form, name, rule, children}: FieldProps & {children: ReactNode}) {
  const [labels, words] = [useWords('fields'), useWords('form')]
  return (
    <Box>
      <Caption>
        <label htmlFor={`${form.id}-${name}`}>{labels[rule.label]}</label>
        {!rule.missing && <small>{words.optional}</small>}
      </Caption>
      {children}
      <FieldError form={form} name={name} />
    </Box>
  )
}

export function TextField({
  form,
  name,
  rule,
  ...input
}: FieldProps & Omit<ComponentProps<'input'>, 'form'>) {
  const field = {form, name, rule}
  return (
    <Labelled {...field}>
      <input {...controlProps(field)} {...input} />
    </Labelled>
  )
}

export const TextArea = ({rows, ...field}: FieldProps & {rows: number}) => (
  <Labelled {...field}>
    <textarea {...controlProps(field)} rows={rows} />
  </Labelled>
)

export function SelectField({choices, ...field}: FieldProps & {choices: Choice[]}) {
  const words = useWords('form')
  return (
    <Labelled {...field}>
      <select {...controlProps(field)}>
        <option value="">{words.choose}</option>
        {choices.map(({value, label}) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <Icon shape={ChevronDown} />
    </Labelled>
  )
}

export const NameAndEmail = ({
  form,
  rules,
}: {
  form: FormState
  rules: Record<'name' | 'email', FieldRule>
}) => (
  <>
    <TextField form={form} name="name" rule={rules.name} autoComplete="name" />
    <TextField form={form} name="email" rule={rules.email} type="email" autoComplete="email" />
  </>
)
