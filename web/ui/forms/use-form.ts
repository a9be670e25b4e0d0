import {useEffect, useRef, useState, type ComponentProps, type ReactNode} from 'react'
import {flushSync} from 'react-dom'
import {
  checkForm,
  type FieldErrors,
  type FormType,
  type FormValues,
} from '../../../schemas/forms/rules.ts'
import {choicesIn, type FormSetup} from '../../../schemas/forms/setup.ts'
import {LEAD_EVENT} from '../analytics/lead-event.ts'
import {useLanguage, useWords} from '../language/reading.ts'
import {useHydrated} from '../primitives/use-hydrated.ts'
import {loadToaster, useToast} from '../toast/show-toast.ts'
import type {Submission} from '../view.ts'
import {sendForm} from './send-form.ts'
import {forgetUnsent, keepUnsent, restoreUnsent} from './unsent.ts'

export interface FormState {
  /** Prefixes the ids of the form's fields. */
  id: string
  /** What the fields start with. They are uncontrolled, so text typed before hydration stays. */
  values: FormValues
  errors: FieldErrors
  problem?: string
  sent?: boolean
  sending?: boolean
}

export interface LiveFormProps {
  _key: string
  setup: Omit<FormSetup, 'privacyNote'>
  /** Set if this form has just been posted as a whole page. */
  submission?: Submission
  /** The privacy note. */
  children?: ReactNode
}

const fieldsOf = (form: HTMLFormElement) => Object.fromEntries(new FormData(form))

/** The first field at fault or else the outcome, since the button lost the focus when it was disabled. */
function focusFirst(form: HTMLFormElement, errors: FieldErrors) {
  // A time that was taken is about to be disabled itself.
  const fields = Object.keys(errors).map((name) => `[name="${name}"]:enabled:not(:checked)`)
  form.querySelector<HTMLElement>([...fields, `#${form.id}-outcome`].join())?.focus()
}

/** A form that posts to its page without JavaScript, and is sent in the background with it. */
export function useForm(formType: FormType, {_key, setup, submission}: LiveFormProps) {
  const id = `form-${_key.replace(/\W/g, '_')}`
  const [state, setState] = useState<FormState>(() => {
    const blank = {id, values: {}, errors: {}}
    if (!submission) return blank
    return submission.problem ? {id, ...submission} : {...blank, sent: true}
  })
  const [language, words, faults] = [useLanguage(), useWords('form'), useWords('faults')]
  const showToast = useToast()
  const busy = useRef(false)
  const element = useRef<HTMLFormElement>(null)
  useEffect(() => {
    if (!element.current) return
    if (submission) forgetUnsent(element.current)
    else restoreUnsent(element.current)
  }, [submission])
  useEffect(() => void loadToaster(), [])
  const errorsIn = (form: HTMLFormElement) =>
    checkForm(formType, fieldsOf(form), {choices: choicesIn(setup), words: faults, language}).errors

  async function submit(form: HTMLFormElement) {
    if (busy.current) return
    const errors = errorsIn(form)
    const isValid = Object.keys(errors).length === 0
    setState({id, values: state.values, errors, sending: isValid})
    if (!isValid) return focusFirst(form, errors)

    busy.current = true
    const failure = await sendForm(formType, fieldsOf(form), words)
    busy.current = false
    if (failure) {
      flushSync(() =>
        setState({id, values: state.values, errors: failure.errors, problem: failure.problem}),
      )
      focusFirst(form, failure.errors)
      return showToast({text: failure.toast})
    }
    // The defaults first: after a post without JavaScript, they are the typed text.
    flushSync(() => setState({id, values: {}, errors: {}, sent: true}))
    form.reset()
    forgetUnsent(form)
    focusFirst(form, {})
    showToast(setup.success[formType])
    if (formType !== 'newsletter')
      dispatchEvent(new CustomEvent(LEAD_EVENT, {detail: {form_type: formType}}))
  }

  const formProps: ComponentProps<'form'> = {
    id,
    ref: element,
    method: 'post',
    action: `#${id}-outcome`,
    noValidate: useHydrated(),
    onSubmit(event) {
      event.preventDefault()
      void submit(event.currentTarget)
    },
    // A message goes as soon as its field is put right, and none appears while typing.
    onChange({currentTarget}) {
      keepUnsent(currentTarget)
      const still = errorsIn(currentTarget)
      const errors = Object.entries(still).filter(([name]) => name in state.errors)
      setState({...state, errors: Object.fromEntries(errors), sent: false})
    },
  }
  return {form: state, formProps}
}
