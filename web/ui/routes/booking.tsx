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

/** The page behind the link in a visitor's booking mails. Its forms post as whole pages. */
export function BookingPage(route: BookingRoute) {
  const {status, startsAt, when, canChange, bookAgain, picker} = route
  const [words, say] = [useWords('booking'), useSay()]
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
            {bookAgain && <Buttons links={[{label: words.again, href: bookAgain}]} />}
          </div>
        )}
      </FormLayout>
    </OpensPage>
  )
}
