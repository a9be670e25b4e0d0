import {ArrowRight} from 'lucide'
import {styled} from 'styled-components'
import {LANGUAGE_FIELD, TRAP_FIELD, type FormType} from '../../../schemas/forms/rules.ts'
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
  label: string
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

interface FormEndProps {
  form: FormState
  formType: FormType
  of: LiveFormProps
}

/** What every form ends with: its outcome, the privacy note and the fields that nobody sees. */
export function FormEnd({form, formType, of: {_key, setup, children}}: FormEndProps) {
  const {title, text} = setup.success[formType]
  const [language, words] = [useLanguage(), useWords('form')]
  return (
    <>
      {form.problem && (
        <Notice id={`${form.id}-outcome`} tabIndex={-1} role="alert">
          {form.problem}
        </Notice>
      )}
      {form.sent && (
        <Notice id={`${form.id}-outcome`} tabIndex={-1}>
          <strong>{title}</strong> {text}
        </Notice>
      )}
      {children}
      <div hidden>
        <input type="hidden" name="formType" value={formType} />
        <input type="hidden" name="section" value={_key} />
        <input type="hidden" name={LANGUAGE_FIELD} value={language} />
        <label>
          {words.trap}
          <input name={TRAP_FIELD} autoComplete="off" tabIndex={-1} />
        </label>
      </div>
    </>
  )
}
