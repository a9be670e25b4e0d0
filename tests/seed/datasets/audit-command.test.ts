import {Command} from 'commander'
import {expect, onTestFinished, test, vi} from 'vitest'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {addAuditCommand} from '../../../seed/datasets/commands/audit-command.ts'
import {postAt, speaking} from '../../support/languages.ts'
import {model} from '../../support/model.ts'
import {pageAt} from '../../support/site.ts'
import {useSite} from '../../support/use-site.ts'

const site = useSite()

async function run(...flags) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {})
  const program = new Command()
  addAuditCommand(
    program,
    async () => ({client: site.client, close: async () => {}}),
    async () => model,
    () => ({siteUrl: 'https://acme.test', sendsMail: true}),
  )
  await program.parseAsync(['audit', ...flags], {from: 'user'})
  const outcome = {code: process.exitCode ?? 0, text: log.mock.calls.join('\n')}
  process.exitCode = undefined
  log.mockRestore()
  return outcome
}

test('what is untranslated is cut short unless asked for, and fails no strict audit', async () => {
  const backup = vi.spyOn(site.client, 'request').mockResolvedValue({takenAt: new Date().toJSON()})
  onTestFinished(() => backup.mockRestore())
  await site.put(
    speaking(['en', 'fr'], {email: 'a@acme.test'}),
    {_id: SINGLETON_IDS.inboxSettings, _type: 'inboxSettings', recipients: ['a@acme.test']},
    pageAt('/', [{_type: 'blogIndex'}]),
    ...Array.from({length: 20}, (_, n) => postAt(`n${n}`, {publishedAt: '2020-01-01T00:00:00Z'})),
  )
  expect(await run('--strict')).toEqual({
    code: 0,
    text: expect.stringMatching(/Not translated into French: 21\n(.+\n){15} {2}and 6 more/),
  })
  expect((await run('--all')).text.match(/No translation/g)).toHaveLength(21)
  await site.put(pageAt('/fr/offer', [], {seo: {noIndex: true}}))
  expect((await run('--strict')).code).toBe(1)
})
