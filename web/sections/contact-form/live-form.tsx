import {useRef, type MouseEvent} from 'react'
import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {
  FormCard,
  FormEnd,
  FormFoot,
  FormStart,
  StepTitle,
  SubmitButton,
} from '../../ui/forms/form-parts.tsx'
import {Questions} from '../../ui/forms/questions.tsx'
import {WHEN_UNSENT} from '../../ui/forms/unsent.ts'
import {useForm, type LiveFormProps} from '../../ui/forms/use-form.ts'
import {island} from '../../ui/islands/island.tsx'
import {foreign, useSay, useWords} from '../../ui/language/reading.ts'
import {QuietButton} from '../../ui/primitives/buttons.tsx'
import {ItemTitle} from '../../ui/primitives/heading.tsx'

type Props = LiveFormProps &
  Pick<SectionProps['contactForm'], 'formTitle' | 'buttonLabel' | 'writtenIn'>

/** The second half of a double click on Next or Back would land on whatever the other step has there. */
function useSingleTurn() {
  const wasOnButton = useRef(false)
  return (event: MouseEvent) => {
    if (event.detail > 1 && wasOnButton.current) {
      event.preventDefault()
      event.stopPropagation()
    } else wasOnButton.current = event.target instanceof Element && !!event.target.closest('button')
  }
}

function Form({formTitle, buttonLabel, writtenIn, ...props}: Props) {
  const {form, steps, back, formProps} = useForm(props)
  const [words, say] = [useWords('form'), useSay()]
  const {questions, steps: titles} = props.spec
  const ignoreSecond = useSingleTurn()
  const place = steps.indexOf(form.step)
  // There is one button, so that Enter always does what it says.
  const label =
    place < steps.length - 1 ? (
      <>
        <span className="needs-island">{words.next}</span>
        <span className="without-island">{buttonLabel}</span>
      </>
    ) : (
      buttonLabel
    )
  return (
    <FormCard {...formProps} onClickCapture={titles && ignoreSecond}>
      <FormStart {...props} />
      {formTitle && <ItemTitle>{formTitle}</ItemTitle>}
      {titles?.map((title, index) => (
        <fieldset
          key={index}
          className={index === form.step ? undefined : 'without-island'}
          {...foreign(writtenIn)}
        >
          <StepTitle id={`${form.id}-step-${index}`} tabIndex={-1}>
            <small className="needs-island">
              {say(words.step, {step: place + 1, steps: steps.length})}
            </small>{' '}
            {title}
          </StepTitle>
          <Questions
            form={form}
            questions={questions.filter(({step}) => step === index)}
            all={questions}
          />
        </fieldset>
      )) ?? (
        <div {...foreign(writtenIn)}>
          <Questions form={form} questions={questions} />
        </div>
      )}
      <FormFoot>
        {place > 0 && (
          <QuietButton type="button" className="needs-island" onClick={back}>
            {words.back}
          </QuietButton>
        )}
        <SubmitButton form={form} label={label} />
      </FormFoot>
      <FormEnd form={form} of={props} />
    </FormCard>
  )
}

export const LiveForm = island(Form, {...WHEN_UNSENT, words: ['faults', 'form']})
