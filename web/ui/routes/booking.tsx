import {FormLayout} from '../forms/form-layout.tsx'
import {FormCard, FormFoot, Notice, SubmitButton} from '../forms/form-parts.tsx'
import {LiveSlotPicker} from '../forms/live-slot-picker.ts'
import {Actions, Buttons, QuietButton} from '../primitives/buttons.tsx'
import {Disclosure} from '../primitives/disclosure.tsx'
import {ItemTitle} from '../primitives/heading.tsx'
import {OpensPage} from '../primitives/opens-page.ts'
import {useView} from '../view-context.ts'
import type {BookingRoute} from '../view.ts'

const STATES: Record<BookingRoute['status'], string> = {
  requested: 'awaits confirmation',
  confirmed: 'is confirmed',
  declined: 'was declined',
  cancelled: 'is cancelled',
  unplaced: 'is not booked',
}

/** The page behind the link in a visitor's booking mails. Its forms post as whole pages. */
export function BookingPage(route: BookingRoute) {
  const {status, startsAt, when, canChange, bookAgain, times, zoneName} = route
  const {submission} = useView()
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
      <Notice>Done. Your consultation {canChange ? `is on ${when}` : STATES[status]}.</Notice>
    )
  )
  return (
    <OpensPage value>
      <FormLayout
        section={{
          _key: 'booking',
          tone: 'tinted',
          heading: 'Your consultation',
          highlight: STATES[status],
          intro: when,
        }}
      >
        {canChange ? (
          <>
            <FormCard method="post">
              {notice}
              <ItemTitle>Move it to another time</ItemTitle>
              <LiveSlotPicker form={form} times={times} zoneName={zoneName} own={startsAt} />
              <FormFoot>
                <SubmitButton form={form} label="Move consultation" />
              </FormFoot>
            </FormCard>
            <div>
              <Disclosure summary="Cancel it instead" startsOpen={false}>
                <form method="post" style={{paddingBottom: '1.75rem'}}>
                  <p>Its time is then free for someone else.</p>
                  <Actions style={{marginTop: '1rem'}}>
                    <QuietButton name="intent" value="cancel">
                      Cancel consultation
                    </QuietButton>
                  </Actions>
                </form>
              </Disclosure>
            </div>
          </>
        ) : (
          <div style={{gridColumn: 1}}>
            {notice}
            {bookAgain && <Buttons links={[{label: 'Book another time', href: bookAgain}]} />}
          </div>
        )}
      </FormLayout>
    </OpensPage>
  )
}
