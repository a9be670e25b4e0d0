import {existsSync, statSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {Readable} from 'node:stream'
import {Command} from 'commander'
import {expect, onTestFinished, test, vi} from 'vitest'
import {addAccountCommands} from '../../../studio/lake/cli/account-commands.ts'
import {connectToLake} from '../../../studio/lake/cli/connect.ts'
import type {LakeOptions} from '../../../studio/lake/open-lake.ts'
import {PASSWORD, startLake} from './start-lake.ts'

async function run(options: LakeOptions, line: string): Promise<string> {
  const program = new Command().exitOverride()
  addAccountCommands(program, () => connectToLake(options))
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true)
  try {
    await program.parseAsync(line.split(' '), {from: 'user'})
    return write.mock.calls.map(([text]) => String(text)).join('')
  } finally {
    write.mockRestore()
  }
}

test('tokens are managed through the running server, found by an owner-only file', async () => {
  const {lake, url, options, dataDir, clientWith, stop} = await startLake()
  lake.announce(url)
  expect(statSync(join(dataDir, 'server.json')).mode & 0o777).toBe(0o600)
  const printed = await run(options, 'token add deploy --role viewer')
  expect(printed).toMatch(/^pw_\w+\n$/)
  const client = clientWith({token: printed.trim()})
  expect(await client.fetch('1')).toBe(1)
  expect(await run(options, 'token list')).toMatch(/^deploy +viewer/m)
  await expect(run(options, 'token add deploy --role editor')).rejects.toThrow(
    'There is already a token named "deploy".',
  )
  await run(options, 'token remove deploy')
  await expect(client.fetch('1')).rejects.toMatchObject({statusCode: 401})
  await stop()
  expect(existsSync(join(dataDir, 'server.json'))).toBe(false)
})

test('users are managed with the server stopped, despite the file that a killed one left', async () => {
  const {url, options, dataDir, stop} = await startLake()
  await stop()
  writeFileSync(join(dataDir, 'server.json'), JSON.stringify({url, token: 'stale'}))
  expect(await run(options, 'user add ada@example.com --role administrator --name Ada')).toContain(
    `${url}/lake/auth/password?token=`,
  )
  await run(options, 'user add wim@example.com --role writer')
  expect(await run(options, 'user reset wim@example.com')).toContain('/lake/auth/password?token=')
  await run(options, 'user remove wim@example.com')
  expect(await run(options, 'user list')).toBe(
    'ada@example.com  administrator  Ada  (no password yet)\n',
  )
  await expect(run(options, 'user remove ada@example.com')).rejects.toThrow('last administrator')
  await expect(run(options, 'user reset nobody@example.com')).rejects.toThrow(
    'There is no account for nobody@example.com.',
  )
  await expect(run(options, 'user add nope --role writer')).rejects.toThrow(
    'Enter an email address',
  )
})

test('a password can come from standard input', async () => {
  const {lake, url, options, postForm} = await startLake()
  lake.announce(url)
  const stdin = vi
    .spyOn(process.stdin, Symbol.asyncIterator)
    .mockReturnValue(Readable.from([`${PASSWORD}\n`])[Symbol.asyncIterator]())
  onTestFinished(() => stdin.mockRestore())
  expect(await run(options, 'user add ada@example.com --role editor --password-stdin')).toBe(
    'Added ada@example.com as editor.\n',
  )
  expect(
    (await postForm('/lake/auth/login', {email: 'ada@example.com', password: PASSWORD})).status,
  ).toBe(303)
})
