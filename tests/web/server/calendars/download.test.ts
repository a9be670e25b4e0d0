import {gzipSync} from 'node:zlib'
import {expect, test} from 'vitest'
import {addressProblem, calendarUrlOf} from '../../../../schemas/calendars/address.ts'
import {download} from '../../../../web/server/calendars/download.ts'
import {isPublicAddress} from '../../../../web/server/calendars/public-address.ts'
import {startProvider} from './provider.ts'

const textAt = (url, options) =>
  download(url, {mayConnect: () => true, ...options}).then(String, ({message}) => message)

const redirect = (location) => (response) => response.writeHead(302, {location}).end()

test('only addresses on the open internet are public', () => {
  const others = `127.0.0.1 127.9.9.9 0.0.0.0 10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 169.254.0.7
    100.64.0.1 198.18.0.1 224.0.0.1 255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fc00::1 fd12::1 fec0::1 ff02::1
    ::ffff:127.0.0.1 ::ffff:a00:1 ::7f00:1 64:ff9b::a00:1 2002:a00:1:: 2001::1 localhost`
  expect(others.split(/\s+/).filter(isPublicAddress)).toEqual([])
  expect(['142.250.1.1', '172.32.0.1', '2a00:1450::1'].every(isPublicAddress)).toBe(true)
})

test('loopback is refused unless allowed, however it is written', async () => {
  const {url, asked} = await startProvider('A calendar')
  for (const host of ['127.0.0.1', 'localhost', '2130706433', '[::ffff:127.0.0.1]'])
    expect(await textAt(url.replace('127.0.0.1', host), {mayConnect: isPublicAddress})).toMatch(
      /private network.*CALENDARS_ALLOW_PRIVATE/,
    )
  expect(asked).toEqual([])
  expect(await textAt(url.replace('127.0.0.1', 'localhost'))).toBe('A calendar')
})

test('the address of each redirect is checked', async () => {
  const second = await startProvider('A calendar')
  const {url} = await startProvider(redirect(second.url))
  const answers = [true, false]
  expect(await textAt(url, {mayConnect: () => answers.shift()})).toMatch(/private network/)
  expect(second.asked).toEqual([])
  expect(await textAt(url)).toBe('A calendar')
})

test('webcal is read over https', async () => {
  expect(calendarUrlOf(' WEBCAL://example.com/a?b ').href).toBe('https://example.com/a?b')
  const {url, asked} = await startProvider('In the clear')
  expect(await textAt(url.replace('http', 'webcal'))).toMatch(/connection to the provider failed/)
  expect(asked).toEqual([])
})

const packed = (text) => (response) =>
  response.writeHead(200, {'content-encoding': 'gzip'}).end(gzipSync(text))

test.for([
  ['gzip', packed('A calendar'), {}, 'A calendar'],
  ['a circle', redirect('/again'), {}, 'The address redirects more than 5 times.'],
  ['another protocol', redirect('mailto:a@example.com'), {}, 'not a web address'],
  ['too much', 'x'.repeat(2 ** 20 + 1), {megabytes: 1}, 'larger than 1 MB'],
  ['too much once unpacked', packed('x'.repeat(2 ** 21)), {megabytes: 1}, 'larger than 1 MB'],
  ['silence', () => {}, {seconds: 0.05}, 'took more than'],
  ['no end', (response) => response.write('BEGIN'), {seconds: 0.05}, 'took more than'],
  [
    'half',
    (response) => response.write('BEGIN', () => response.destroy()),
    {},
    'failed (ECONNRESET)',
  ],
  ['404', (response) => response.writeHead(404).end(), {}, 'wrong, or has been reset'],
])('an answer of %s', async ([, answer, limits, outcome]) => {
  expect(await textAt((await startProvider(answer)).url, limits)).toContain(outcome)
})

test('what cannot be a calendar is told as it is pasted', () => {
  expect(addressProblem('ada@example.com')).toMatch(/starts with https/)
  expect(addressProblem('https://calendar.google.com/calendar/embed?src=a')).toMatch(/web page/)
  expect(addressProblem('https://calendar.google.com/calendar/ical/a/basic.ics')).toBeUndefined()
})
