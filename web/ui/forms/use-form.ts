import {
  use,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type ComponentProps,
  type ReactNode,
} from 'react'
import {flushSync} from 'react-dom'
import {checkForm, gather} from '../../../schemas/forms/rules.ts'
import type {FieldErrors, FormSpec, FormValues, Sequel} from '../../../schemas/forms/spec.ts'
import type {UnknownRecord} from '../../../schemas/rules/records.ts'
import {LEAD_EVENT} from '../analytics/lead-event.ts'
import {useLanguage, useWords} from '../language/reading.ts'
import {PreviewRouter} from '../navigation/preview-router.ts'
import {useHydrated} from '../primitives/use-hydrated.ts'
import {loadToaster, useToast} from '../toast/show-toast.ts'
import type {Submission} from '../view.ts'
import {sendForm} from './send-form.ts'
import {forgetUnsent, keepUnsent, restoreUnsent} from './unsent.ts'

export interface FormState extends Pick<Sequel, 'download'> {
  /** Prefixes the ids of the form's fields. */
  id: string
  /** What the fields start with. They are uncontrolled, so text typed before hydration stays. */
  values: FormValues
  errors: FieldErrors
  /** The names of the questions whose conditions hold. */
  asked?: string[]
  /** Those of them that are answered, and how an answer is taken back. */
  answered?: string[]
  clear?: (name: string) => void
  step?: number
  problem?: string
  sent?: boolean
  sending?: boolean
}

export interface LiveFormProps {
  _key: string
  spec: FormSpec
  /** Set if this form has just been posted as a whole page. */
  submission?: Submission
  /** The privacy note. */
  children?: ReactNode
}

const entriesOf = (form: HTMLFormElement) => gather(new FormData(form))

/** The first field at fault or else the outcome, since the button lost the focus when it was disabled. */
function focusFirst(form: HTMLFormElement, errors: FieldErrors) {
  // A time that was taken is about to be disabled itself.
  const fields = Object.keys(errors).map(
    (name) => `[name="${name}"]:enabled:not([type=radio]:checked)`,
  )
  form.querySelector<HTMLElement>([...fields, `#${form.id}-outcome`].join())?.focus()
}

/** A form that posts to its page without JavaScript, and is sent in the background with it. */
export function useForm({_key, spec, submission}: LiveFormProps) {
  const id = `form-${_key.replace(/\W/g, '_')}`
  const {questions, formType} = spec
  const [language, words, faults] = [useLanguage(), useWords('form'), useWords('faults')]
  const check = (input: UnknownRecord) => checkForm(questions, input, {words: faults, language})
  const stepOf = (errors: FieldErrors) => questions.find(({name}) => name in errors)?.step
  const [state, setState] = useState<FormState>(() => {
    if (submission?.problem) return {id, ...submission, step: stepOf(submission.errors)}
    return {id, values: {}, errors: {}, sent: Boolean(submission), download: submission?.download}
  })
  const [entered, setEntered] = useState<UnknownRecord>(state.values)
  const given = check(entered).values
  const asked = Object.keys(given)
  /** Those that have something to ask. */
  const steps = [
    ...new Set(questions.flatMap(({name, step = 0}) => (asked.includes(name) ? step : []))),
  ]
  const step = steps.find((each) => each >= (state.step ?? 0)) ?? 0

  const isPreview = Boolean(use(PreviewRouter))
  const showToast = useToast()
  const busy = useRef(false)
  const element = useRef<HTMLFormElement>(null)
  const wake = useEffectEvent((form: HTMLFormElement) => {
    if (submission) forgetUnsent(form)
    else restoreUnsent(form)
    setEntered(entriesOf(form))
  })
  useEffect(() => {
    if (element.current) wake(element.current)
    void loadToaster()
  }, [])

  function show(form: HTMLFormElement, next: Partial<FormState>) {
    const {errors = {}} = next
    const at = next.step ?? stepOf(errors) ?? step
    flushSync(() => setState({id, values: state.values, errors, ...next, step: at}))
    if (next.step === undefined || next.sent) focusFirst(form, errors)
    else form.querySelector<HTMLElement>(`#${id}-step-${at}`)?.focus()
  }

  async function submit(form: HTMLFormElement) {
    if (busy.current) return
    const {values, errors} = check(entriesOf(form))
    if ((stepOf(errors) ?? (Object.keys(errors).length > 0 ? 0 : Infinity)) <= step) {
      const reached = questions.filter((each) => each.name in errors && (each.step ?? 0) <= step)
      return show(form, {
        errors: Object.fromEntries(reached.map(({name}) => [name, errors[name] ?? ''])),
      })
    }
    const next = steps.find((each) => each > step)
    if (next !== undefined) return show(form, {step: next})
    // It may be a draft, and the server knows only what is published.
    if (isPreview) return show(form, {problem: words.inPreview})

    busy.current = true
    setState({id, values: state.values, errors, step, sending: true})
    const data = new FormData(form)
    for (const {name} of questions) if (!(name in values)) data.delete(name)
    const outcome = await sendForm(spec, data, words)
    busy.current = false
    if ('problem' in outcome) {
      show(form, {errors: outcome.errors, problem: outcome.problem})
      return showToast({text: outcome.toast})
    }
    forgetUnsent(form)
    if (formType !== 'newsletter')
      dispatchEvent(new CustomEvent(LEAD_EVENT, {detail: {form_type: formType}}))
    // The defaults first: after a post without JavaScript, they are the typed text.
    show(form, {values: {}, step: 0, sent: true, download: outcome.download})
    form.reset()
    setEntered({})
    if (outcome.next) location.assign(outcome.next)
    // It would cover the link on a phone.
    else if (!outcome.download) showToast(spec.success)
  }

  /** A message goes as soon as its field is put right, and none appears while typing. */
  function changed(form: HTMLFormElement) {
    keepUnsent(form)
    const entries = entriesOf(form)
    const errors = Object.entries(check(entries).errors).filter(([name]) => name in state.errors)
    setEntered(entries)
    const isMended = errors.length === 0 && Object.keys(state.errors).length > 0
    const problem = isMended ? undefined : state.problem
    setState({...state, errors: Object.fromEntries(errors), problem, sent: false})
  }

  function clear(name: string) {
    if (!element.current) return
    const inputs = element.current.querySelectorAll<HTMLInputElement>(`[name="${name}"]`)
    for (const input of inputs) Object.assign(input, input.files ? {value: ''} : {checked: false})
    inputs[0]?.focus()
    changed(element.current)
  }

  const isHydrated = useHydrated()
  const formProps: ComponentProps<'form'> = {
    id,
    ref: element,
    method: 'post',
    action: `#${id}-outcome`,
    encType: questions.some(({kind}) => kind === 'file') ? 'multipart/form-data' : undefined,
    // A browser cannot point at a fault in a step that is out of sight.
    noValidate: isHydrated || Boolean(spec.steps),
    onSubmit(event) {
      event.preventDefault()
      void submit(event.currentTarget)
    },
    onChange: ({currentTarget}) => changed(currentTarget),
  }
  const back = () =>
    element.current && show(element.current, {step: steps.findLast((each) => each < step) ?? 0})
  const answered = asked.filter((name) => given[name]?.length)
  return {form: {...state, asked, answered, clear, step}, steps, back, formProps}
}
