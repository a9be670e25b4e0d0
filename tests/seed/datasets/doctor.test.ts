import {once} from 'node:events'
import {SMTPServer} from 'smtp-server'
import {expect, onTestFinished, test} from 'vitest'
import {checkConfiguration} from '../../../seed/datasets/doctor/check-configuration.ts'
import {checkMail} from '../../../seed/datasets/doctor/check-mail.ts'
import {readConfig} from '../../../web/server/base/config.ts'

test.each([
  [{}, 'ok', 'http://localhost:3000'],
  [{SITE_URL: 'https://www.example.com', TRUST_PROXY: 'true'}, 'ok', 'https://www.example.com'],
  [{SITE_URL: 'https://www.example.com'}, 'warning', 'Set TRUST_PROXY'],
  [{SITE_URL: 'http://www.example.com', HOST: '0.0.0.0'}, 'warning', 'not https'],
  [{HOST: '0.0.0.0'}, 'warning', 'Set SITE_URL'],
])('judges %j', (variables, level, advice) => {
  expect(checkConfiguration(readConfig(variables))).toEqual([
    {level, message: expect.stringContaining(advice)},
  ])
})

test('tells a wrong password, a wrong scheme and a closed port apart, and prints no password', async () => {
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({password}, _session, done) =>
      password === 'right-one' ? done(null, {user: 'ada'}) : done(new Error('Bad login')),
  }).on('error', () => {})
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const stop = () => new Promise((resolve) => server.close(resolve))
  onTestFinished(stop)
  const {port} = server.server.address()
  async function verdict(start) {
    const {level, message} = await checkMail(readConfig({SMTP_URL: `${start}@127.0.0.1:${port}`}))
    expect(message).not.toContain('-one')
    return `${level}: ${message}`
  }

  expect(await verdict('smtp://ada:right-one')).toMatch(/^ok/)
  expect(await verdict('smtp://ada:wrong-one')).toMatch(/^failed.*Check the user and password/)
  expect(await verdict('smtps://ada:right-one')).toMatch(/^failed.*smtps:\/\/ for port 465/)
  const {smtp} = readConfig({SMTP_URL: `smtp://ada:right-one@127.0.0.1:${port}`})
  expect(await checkMail({smtp: {...smtp, mayExposePassword: true}})).toEqual({
    level: 'warning',
    message: expect.stringContaining('sent in clear'),
  })
  expect((await checkMail({smtp: {url: `${smtp.url}?requireTLS=true`}})).message).toContain(
    'no STARTTLS',
  )
  await stop()
  expect(await verdict('smtp://ada:right-one')).toMatch(/^failed.*Check the host and port/)
})
