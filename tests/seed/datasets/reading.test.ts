import {dirname} from 'node:path'
import {gzipSync} from 'node:zlib'
import * as fc from 'fast-check'
import {create} from 'tar'
import {expect, test} from 'vitest'
import {readValues} from '../../../seed/datasets/files/read-values.ts'
import {importDataset} from '../../../seed/datasets/import/import-dataset.ts'
import {model} from '../../support/model.ts'
import {useSite} from '../../support/use-site.ts'
import {ndjson, ref, save} from './files.ts'

const site = useSite()
const run = (content, options) =>
  importDataset(site.client, save({data: content}), {model, ...options})
const titles = () => site.client.fetch('*.title')

const documents = [
  {_id: 'c1', _type: 'category', title: 'Café {"1"} \\'},
  {_id: 'c2', _type: 'category', title: 'Zoë'},
]
const [first, second] = documents.map((each) => JSON.stringify(each))
const utf16 = Buffer.from(`\uFEFF${first}\r\n${second}`, 'utf16le')

test.each([
  ['a byte-order mark, CRLF and blank lines', `\uFEFF${first}\r\n\r\n${second}`],
  ['two files joined', `\uFEFF${first}\uFEFF${second}\n`],
  ['an indented array', JSON.stringify(documents, null, 2)],
  ['indented documents', documents.map((each) => JSON.stringify(each, null, '\t')).join('\n')],
  ['a saved query reply', JSON.stringify({query: '*', result: documents, ms: 3})],
  ['UTF-16, as PowerShell redirects', utf16],
  ['big-endian UTF-16', Buffer.from(utf16).swap16()],
  ['gzip', gzipSync(ndjson(...documents))],
])('reads %s', async (_name, content) => {
  await run(content)
  expect(await titles()).toEqual(documents.map(({title}) => title))
})

test('asks for the encoding rather than guess it', async () => {
  const content = Buffer.from('{"_type":"a"}\n{"_type":"b","title":"Zo\xeb \x80"}', 'latin1')
  await expect(run(content)).rejects.toThrow(/Line 2: The text is not UTF-8.*--encoding/)
  await run(content, {encoding: 'windows-1252'})
  expect(await titles()).toContain('Zoë €')
})

test('UTF-16 with no mark must be named, and a mark outweighs the name', async () => {
  const unmarked = Buffer.from(utf16.subarray(2)).swap16()
  await expect(run(unmarked)).rejects.toThrow(/Line 1: The text is not UTF-8.*--encoding/)
  const ascii = Buffer.from('{"_type":"a"}', 'utf16le')
  await expect(run(ascii)).rejects.toThrow(/Line 1: .*--encoding utf-16le or utf-16be/)
  await run(unmarked, {encoding: 'utf-16be'})
  await run(utf16, {encoding: 'windows-1252', replace: true})
  expect(await titles()).toEqual(documents.map(({title}) => title))
})

test('knows an archive by its content, whatever its first folder is called', async () => {
  const cwd = dirname(dirname(save({'BMW/data.ndjson': ndjson(...documents)})))
  await run(await create({cwd}, ['BMW']).concat())
  expect(await titles()).toEqual(documents.map(({title}) => title))
})

const post = (fields) => JSON.stringify({_id: 'p', _type: 'post', ...fields})
const nested = (depth) => (depth ? {a: nested(depth - 1)} : 1)

test.each([
  ['{"_id":"c3","_ty', 'Line 4: The document that starts here is cut short'],
  [`{"_id":"c3",\n${post()}\n${post()}`, 'Line 4: The document that starts here is cut short'],
  [`{"_id":"c3\n${post()}`, 'Line 4: The line ends inside a text'],
  ['{\n"_id": "c3",\n}', 'Line 6: This is not valid JSON'],
  [`[${post()},`, 'the array from line 4 never ends'],
  ['null', 'Line 4: "null" is not a document'],
  [first, 'Line 4: The id "c1" is also used on line 1'],
  ['{"_id":"c3"}', 'Line 4: "c3" has no _type'],
  [post({_id: 'a b'}), 'Line 4: _id must be'],
  [post({_id: 'drafts.drafts.a'}), 'Line 4: _id must be'],
  [post({_createdAt: '01/02/2024'}), 'Line 4: _createdAt must have'],
  [post({author: {_ref: 7}}), 'Line 4: author._ref must be an id'],
  [post({author: ref('nobody')}), 'Line 4: "p" refers to "nobody"'],
  [post({a: nested(32)}), 'Line 4: a nests more than 32'],
  ['{"_type":"a","__proto__":{}}', 'Line 4: "__proto__" cannot be'],
  ['{"_type":"a","n":1e999}', 'Line 4: n is too large'],
  [post({image: {_sanityAsset: 'a.png'}}), 'Line 4: _sanityAsset must be like'],
])('refuses %s by its line, and writes nothing', async (fourth, reason) => {
  await expect(run(`\uFEFF${first}\r\n\r\n${second}\r\n${fourth}`)).rejects.toThrow(reason)
  expect(await titles()).toEqual([])
})

test.each([
  '2024-02-01 10:00:00Z',
  '2024-02-01T15:30:00+0530',
  '2024-02-01 05:00-05',
  '2024-02-01 10:00:00 UTC',
])('understands the instant %s', async (time) => {
  await run(post({_createdAt: time, publishedAt: time}))
  const instant = '2024-02-01T10:00:00.000Z'
  expect(await site.client.getDocument('p')).toMatchObject({
    _createdAt: instant,
    publishedAt: instant,
  })
})

test('names the cause for what is no dataset at all', async () => {
  await expect(run('\n')).rejects.toThrow('It holds no documents')
  await expect(run('PK\x03\x04')).rejects.toThrow('It is a ZIP file')
  await expect(run(gzipSync(first).subarray(0, 30))).rejects.toThrow('could not be unpacked')
  await expect(run(post({body: 'x'.repeat(4e6)}))).rejects.toThrow('"p" is larger than 3.9 MB')
  await expect(importDataset(site.client, 'absent.ndjson', {model})).rejects.toThrow(
    'There is no file at',
  )
})

test('finds the same objects wherever the chunks end', async () => {
  const objects = fc.array(fc.dictionary(fc.string(), fc.jsonValue()))
  await fc.assert(
    fc.asyncProperty(
      objects,
      fc.integer({min: 1, max: 9}),
      fc.nat(2),
      async (given, size, indent) => {
        const text = JSON.stringify(given, null, indent)
        const chunks = ReadableStream.from(text.match(new RegExp(`.{1,${size}}`, 'gs')))
        expect(await Array.fromAsync(readValues(chunks), ({value}) => value)).toEqual(
          JSON.parse(text),
        )
      },
    ),
    {seed: 1},
  )
})
