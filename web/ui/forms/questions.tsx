import {styled} from 'styled-components'
import type {Question} from '../../../schemas/forms/spec.ts'
import {useSay, useWords} from '../language/reading.ts'
import {TABLET_UP} from '../theme/screens.ts'
import {Field} from './field.tsx'
import type {FormState} from './use-form.ts'

const Grid = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1.25rem;

  ${TABLET_UP} {
    grid-template-columns: repeat(2, minmax(0, 1fr));

    > :not([data-half]) {
      grid-column: 1 / -1;
    }
  }
`

const Clear = styled.button`
  min-height: 2.75rem;
  font-size: var(--text-small);
  text-decoration: underline;
`

/** A browser has no way to take these back. */
const needsClearing = ({kind, isList, required}: Question) =>
  !required && (kind === 'file' || (kind === 'choice' && !isList))

const isShort = ({kind, isList, when, help, label}: Question) =>
  !when && !help && label.length < 28 && (isList || /^(text|email|phone|number|date)$/.test(kind))

/** Short questions stand two to a row, where there is room and a neighbour. */
function pairsIn(questions: Question[]) {
  const paired = new Set<Question>()
  for (const [index, question] of questions.entries()) {
    const next = questions[index + 1]
    if (next && !paired.has(question) && isShort(question) && isShort(next))
      paired.add(question).add(next)
  }
  return paired
}

interface QuestionsProps {
  form: FormState
  questions: Question[]
  /** All of the form's, which a condition may name. */
  all?: Question[]
}

/** Without a script every question shows, each with its condition, and the server drops what does not apply. */
export function Questions({form, questions, all = questions}: QuestionsProps) {
  const [words, say] = [useWords('form'), useSay()]
  const paired = pairsIn(questions)

  function conditionOf({when}: Question) {
    const source = when && all.find(({name}) => name === when.name)
    if (!source) return undefined
    const answers = source.options?.filter(({value}) => when.values.includes(value)) ?? []
    return say(answers.length > 0 ? words.onlyIf : words.onlyIfAnswered, {
      question: source.label,
      answers: answers.map(({label}) => label).join(' / '),
    })
  }

  return (
    <Grid>
      {questions.map((question) => (
        <div
          key={question.name}
          data-half={paired.has(question) || undefined}
          className={form.asked?.includes(question.name) === false ? 'without-island' : undefined}
        >
          <Field form={form} question={question} condition={conditionOf(question)} />
          {needsClearing(question) && form.answered?.includes(question.name) && (
            <Clear
              type="button"
              className="needs-island"
              aria-label={`${words.clear} (${question.label})`}
              onClick={() => form.clear?.(question.name)}
            >
              {words.clear}
            </Clear>
          )}
        </div>
      ))}
    </Grid>
  )
}
