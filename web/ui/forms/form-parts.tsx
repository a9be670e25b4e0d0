import {ArrowRight} from 'lucide'
import type {ReactNode} from 'react'
import {styled} from 'styled-components'
import {FORM_FIELD, LANGUAGE_FIELD, TRAP_FIELD} from '../../../schemas/forms/spec.ts'
import {useLanguage, useWords} from '../language/reading.ts'
import {Button, ArrowChip} from '../primitives/buttons.tsx'
import {Icon} from '../primitives/icon.tsx'
import {PHONE} from '../theme/screens.ts'
import type {FormState, LiveFormProps} from './use-form.ts'

export const FormCard = styled.form`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1.75rem;
  align-self: start;
  padding: clamp(1.25rem, 3vw, 2.5rem);
  border: 1px solid var(--line);
  border-radius: var(--radius-m);
  background: var(--surface);

  fieldset {
    min-width: 0;
  }
`

export const FormFoot = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 1rem;

  > :last-child {
    margin-inline-start: auto;
  }

  ${PHONE} {
    > * {
      flex: 1 1 100%;
    }
  }
`

export const Notice = styled.p`
  padding: 1rem 1.25rem;
  border-radius: var(--radius-control);
  background: var(--plate-1);
  /* A reply without JavaScript opens here, with the fields above still in view. */
  scroll-margin-top: 55vh;

  strong {
    display: block;
  }

  a {
    display: block;
    margin-top: 0.5rem;
    font-weight: 600;
    text-decoration: underline;
  }

  &[role='alert'] {
    background: none;
    box-shadow: inset 0 0 0 2px var(--danger);
  }
`

const Submit = styled(Button)`
  &:disabled {
    cursor: progress;
    opacity: 0.7;
  }
`

export function SubmitButton({
  form,
  label,
  busy = 'sending',
}: {
  form: FormState
  label: ReactNode
  busy?: 'sending' | 'submitting'
}) {
  const words = useWords('form')
  return (
    <Submit type="submit" disabled={form.sending}>
      {form.sending ? words[busy] : label}
      <ArrowChip>
        <Icon shape={ArrowRight} points />
      </ArrowChip>
    </Submit>
  )
}

export const StepTitle = styled.legend`
  display: flex;
  align-items: center;
  gap: 0.75rem;
  width: 100%;
  margin-bottom: 1.25rem;
  font-weight: 600;

  &::after {
    content: '';
    flex: 1;
    border-top: 1px solid var(--line);
  }
`

/** Says which form this is. It comes first, so that the server knows before any file arrives. */
export function FormStart({_key, spec}: LiveFormProps) {
  return (
    <div hidden>
      <input type="hidden" name="formType" value={spec.formType} />
      {spec.id && <input type="hidden" name={FORM_FIELD} value={spec.id} />}
      <input type="hidden" name="section" value={_key} />
      <input type="hidden" name={LANGUAGE_FIELD} value={useLanguage()} />
    </div>
  )
}

/** What every form ends with: its outcome, the privacy note and the field that nobody sees. */
export function FormEnd({form, of: {spec, children}}: {form: FormState; of: LiveFormProps}) {
  const {title, text} = spec.success
  const words = useWords('form')
  return (
    <>
      {form.problem && (
        <Notice id={`${form.id}-outcome`} tabIndex={-1} role="alert">
          {form.problem}
        </Notice>
      )}
      {form.sent && (
        <Notice id={`${form.id}-outcome`} tabIndex={-1}>
          <strong>{title}</strong> {text}{' '}
          {form.download && <a href={form.download.href}>{form.download.label}</a>}
        </Notice>
      )}
      {children}
      <label hidden>
        {words.trap}
        <input name={TRAP_FIELD} autoComplete="off" tabIndex={-1} />
      </label>
    </>
  )
}
