import {expect, test} from 'vitest'
import {openLake} from '../../../studio/lake/open-lake.ts'
import {pino} from 'pino'
import {temporaryFolder} from './start-lake.ts'

test('a store that saves memory reads, patches and guards long fields as any other does', async () => {
  const options = {
    dataDir: temporaryFolder(),
    dataset: 'blog',
    siteUrl: 'http://localhost',
    log: pino({enabled: false}),
    savesMemory: true,
  }
  const body = [{_key: 'a', text: 'l’été '.repeat(1000), link: {_type: 'reference', _ref: 'b'}}]
  const first = await openLake(options)
  await first.createOwnerClient().create({_id: 'b', _type: 'note'})
  await first.createOwnerClient().create({_id: 'a', _type: 'note', body})
  await first.close()

  const lake = await openLake(options)
  const client = lake.createOwnerClient()
  expect(await client.fetch('*[references("b")][0].body')).toEqual(body)
  await expect(client.delete('b')).rejects.toThrow(/reference/)
  await client.patch('a').unset(['body[0].link']).commit()
  await client.delete('b')
  expect((await client.getDocument('a')).body).toEqual([{_key: 'a', text: body[0].text}])
  await lake.close()
})
