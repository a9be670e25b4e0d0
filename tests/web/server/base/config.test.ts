import {readFileSync} from 'node:fs'
import {homedir} from 'node:os'
import {join} from 'node:path'
import {expect, test} from 'vitest'
import {readConfig} from '../../../../web/server/base/config.ts'
import {loadEnvFile} from '../../../../web/server/base/env-file.ts'
import {peerAddress} from '../../../../web/server/base/peer-address.ts'
import {save} from '../../../seed/datasets/files.ts'

test('needs no variable, and takes an empty one as unset', () => {
  const config = readConfig({PORT: '', SITE_URL: ' '})
  expect(config).toMatchObject({port: 3000, host: '127.0.0.1', dataset: 'blog', trustedProxies: 0})
  expect(config.siteUrlFor(3000)).toBe('http://localhost:3000')
})

test('accepts every value that .env.example shows', () => {
  const lines = readFileSync('.env.example', 'utf8').matchAll(/^#([A-Z_]+)=(.*)$/gm)
  const config = readConfig(Object.fromEntries([...lines].map(([, name, value]) => [name, value])))
  expect(config.siteUrlFor(3000)).toBe('https://www.example.com')
})

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['HOST', 'http://localhost'],
  ['SITE_URL', 'example.com'],
  ['SITE_URL', 'https://example.com/site'],
  ['TRUST_PROXY', 'maybe'],
  ['SANITY_PROJECT_ID', 'My Project'],
  ['SANITY_API_HOST', 'localhost:3000/lake'],
  ['SANITY_DATASET', 'My Blog'],
  ['SANITY_API_VERSION', 'latest'],
  ['MAIL_FROM', 'Acme'],
  ['LOG_LEVEL', 'loud'],
])('names %s when it is %j', (name, value) => {
  expect(() => readConfig({[name]: value})).toThrow(new RegExp(`^${name} must .*"${value}"`))
})

test.each(['SMTP_URL', 'LEAD_WEBHOOK_URL', 'SITE_SECRET'])(
  'names a bad %s without repeating it',
  (name) => {
    expect(() => readConfig({[name]: 'hunter2'})).toThrow(new RegExp(`^${name} must (?!.*hunter2)`))
  },
)

test("finds the forms function from a project's address, and wants its key", () => {
  const FORMS_BACKEND_URL = 'https://project.example.com/'
  expect(() => readConfig({FORMS_BACKEND_URL})).toThrow('must be set together')
  expect(readConfig({FORMS_BACKEND_URL, FORMS_BACKEND_KEY: 'k'}).formsBackend.url).toBe(
    'https://project.example.com/functions/v1/submit-form',
  )
})

test('believes X-Forwarded-For only as far back as there are proxies', () => {
  const request = {
    socket: {remoteAddress: '127.0.0.1'},
    headers: {'x-forwarded-for': '192.0.2.1, 192.0.2.2, 192.0.2.3'},
  }
  expect([0, 1, 2].map((proxies) => peerAddress(request, proxies))).toEqual([
    '127.0.0.1',
    '192.0.2.3',
    '192.0.2.2',
  ])
})

test.each([
  ['smtp://ada:secret@mail.example.com:587', true],
  ['smtp://ada:secret@mail.example.com:587?requireTLS=true', false],
  ['smtps://ada:secret@mail.example.com', false],
  ['smtp://ada:secret@localhost:25', false],
  ['smtp://mail.example.com', false],
])('%s may send a password in clear: %s', (SMTP_URL, may) => {
  expect(readConfig({SMTP_URL}).smtp.mayExposePassword).toBe(may)
})

test('a folder under ~ is in the home folder', () => {
  expect(readConfig({DATA_DIR: '~/x'})).toMatchObject({
    dataDir: join(homedir(), 'x'),
    backupDir: join(homedir(), 'x/backups'),
  })
})

test('.env is read with a byte-order mark, and refused by name in UTF-16', () => {
  const text = '\uFEFFPORT=4000\r\nHOST=0.0.0.0\r\n'
  const environment = {HOST: '::1'}
  loadEnvFile(save({'.env': text}), environment)
  expect(environment).toEqual({PORT: '4000', HOST: '::1'})
  expect(() => loadEnvFile(save({'.env': Buffer.from(text, 'utf16le')}), {})).toThrow(
    /\.env is saved as UTF-16/,
  )
})
