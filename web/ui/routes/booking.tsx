import {Fragment} from 'react'
import {styled} from 'styled-components'
import {FormLayout} from '../forms/form-layout.tsx'
import {FormCard, FormFoot, Notice, SubmitButton} from '../forms/form-parts.tsx'
import {LiveSlotPicker} from '../forms/live-slot-picker.ts'
import {useSay, useWords} from '../language/reading.ts'
import {Actions, Buttons, QuietButton} from '../primitives/buttons.tsx'
import {Disclosure} from '../primitives/disclosure.tsx'
import {ItemTitle} from '../primitives/heading.tsx'
import {OpensPage} from '../primitives/opens-page.ts'
import {useView} from '../view-context.ts'
import type {BookingRoute} from '../view.ts'

const Facts = styled.dl`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.375rem 1rem;
  margin-block: 0.5rem;

  dt {
    color: var(--muted);
  }
`

const Particulars = ({list}: {list: BookingRoute['particulars']}) =>
  list.length > 0 && (
    <Facts>
      {list.map(({label, value}) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </Facts>
  )

/** The page behind the link in a visitor's booking mails. Its forms post as whole pages. */
export function BookingPage(route: BookingRoute) {
  const {status, startsAt, when, canChange, bookAgain, picker, isKind, particulars} = route
  const [standard, own, say] = [useWords('booking'), useWords('appointment'), useSay()]
  const words = {...standard, ...(isKind && own)}
  const {submission} = useView()
  const fields = useWords('fields')
  const problem = submission?.problem
  const form = {
    id: 'move',
    values: problem ? submission.values : {},
    errors: submission?.errors ?? {},
  }
  const notice = problem ? (
    <Notice role="alert">{problem}</Notice>
  ) : (
    submission && (
      <Notice>
        {canChange ? say(words.doneMoved, {when}) : say(words.doneState, {state: words[status]})}
      </Notice>
    )
  )
  return (
    <OpensPage value>
      <FormLayout
        section={{
          _key: 'booking',
          tone: 'tinted',
          heading: words.title,
          highlight: words[status],
          intro: when,
        }}
      >
        {canChange ? (
          <>
            <FormCard method="post">
              {notice}
              <Particulars list={particulars} />
              {picker ? (
                <>
                  <ItemTitle>{words.moveTitle}</ItemTitle>
                  <LiveSlotPicker
                    form={form}
                    picker={picker}
                    labels={[fields.date, fields.time]}
                    own={startsAt}
                  />
                  <FormFoot>
                    <SubmitButton form={form} label={words.move} />
                  </FormFoot>
                </>
              ) : (
                <p>{own.cannotMove}</p>
              )}
            </FormCard>
            <div>
              <Disclosure summary={words.cancelTitle} startsOpen={false}>
                <form method="post" style={{paddingBottom: '1.75rem'}}>
                  <p>{words.cancelText}</p>
                  <Actions style={{marginTop: '1rem'}}>
                    <QuietButton name="intent" value="cancel">
                      {words.cancel}
                    </QuietButton>
                  </Actions>
                </form>
              </Disclosure>
            </div>
          </>
        ) : (
          <div style={{gridColumn: 1}}>
            {notice}
            <Particulars list={particulars} />
            {bookAgain && <Buttons links={[{label: words.again, href: bookAgain}]} />}
          </div>
        )}
      </FormLayout>
    </OpensPage>
  )
}
