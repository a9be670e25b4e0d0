import {cleanup, screen, waitFor} from '@testing-library/react'
import {expect, test} from 'vitest'
import {HostCalendars} from '../../../studio/app/calendars/host-input.tsx'
import {standingOf} from '../../../studio/app/calendars/standing.ts'
import {CalendarWarning} from '../../../studio/app/calendars/warning.tsx'
import {confirm, fill, press, useStudioParts} from '../../support/use-studio-parts.tsx'
import {calendar, event, startProvider} from '../../web/server/calendars/provider.ts'

const {product, show} = useStudioParts({CALENDARS_ALLOW_PRIVATE: 'true'})
const host = 'private.host.ada'

async function openHost(role) {
  await (await product.client()).createIfNotExists({_id: host, _type: 'host', name: 'Ada'})
  await show(role, <HostCalendars host={host} />)
}

async function connect(button, address) {
  await press(button)
  await fill('Private iCalendar address', address)
  await confirm('Connect')
}

test('an administrator connects a calendar, and editors are told when it fails', async () => {
  const tomorrow = new Date(Date.now() + 86_400_000).toJSON().slice(0, 10).replaceAll('-', '')
  const provider = await startProvider(calendar(event(`DTSTART;VALUE=DATE:${tomorrow}`)))
  await openHost('administrator')
  await connect('Connect a calendar', provider.url)
  await screen.findByText(/^Read on .*: 1 busy time\./)

  provider.answer = '<html>Sign in</html>'
  await connect('Change calendar', provider.url)
  await screen.findByText(/asks to sign in\. No times are offered/)
  cleanup()
  await show('editor', <CalendarWarning />)
  await screen.findByRole('link', {name: 'Ada'})
  cleanup()

  await openHost('administrator')
  await press('Remove calendar')
  await confirm('Remove')
  await screen.findByRole('button', {name: 'Connect a calendar'})
  expect(await (await product.client()).fetch('*[host == $host]', {host})).toEqual([])
})

test('an editor creates, replaces and revokes a feed, but connects no calendar', async () => {
  await openHost('editor')
  await press('Create an address')
  expect(screen.queryByRole('button', {name: 'Connect a calendar'})).toBeNull()
  const first = (await screen.findByLabelText('Address of the feed')).value
  expect(await (await fetch(first)).text()).toContain('Bookings: Ada')
  await press('Replace address')
  await confirm('Replace')
  await waitFor(() => expect(screen.getByLabelText('Address of the feed').value).not.toBe(first))
  const second = screen.getByLabelText('Address of the feed').value
  await press('Revoke address')
  await confirm('Revoke')
  await screen.findByRole('button', {name: 'Create an address'})
  expect([(await fetch(first)).status, (await fetch(second)).status]).toEqual([404, 404])
})

test('staff are told how long the last copy holds', () => {
  const status = {readAt: '2027-01-12T12:00:00Z', goodUntil: '2027-01-13T00:00:00Z', problem: 'No.'}
  expect(standingOf(status, new Date('2027-01-12T13:00Z')).text).toMatch(/is used until Jan 1\d/)
  expect(standingOf(status, new Date('2027-01-13T01:00Z')).text).toMatch(/No times are offered/)
})
