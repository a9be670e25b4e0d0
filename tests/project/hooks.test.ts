import {beforeEach, describe, expect, test, vi} from 'vitest'
import {defineServer} from '../../web/server/base/define-server.ts'
import {hero, pageAt} from '../support/site.ts'
import {message, STAFF, useOffice} from '../support/use-office.ts'
import {useSanity} from '../web/server/stores/use-sanity.ts'

describe('onLead', () => {
  const [steady, shaky] = [vi.fn(), vi.fn()]
  const server = [defineServer({onLead: steady}), defineServer({onLead: shaky})]
  const office = useOffice({config: {server}})
  beforeEach(() => void vi.resetAllMocks())
  const hookJob = async () => (await office.all('job')).find(({channel}) => channel === 'hook')

  test('one that throws loses no lead and no mail, and it alone is tried again', async () => {
    shaky.mockRejectedValueOnce(new Error('The till is down'))
    expect((await office.submit(message())).status).toBe(200)
    await office.sendMail()
    expect(await office.all('lead')).toMatchObject([{message: 'Ours is slow.'}])
    expect(office.smtp.to(STAFF)).toHaveLength(1)
    expect(await hookJob()).toMatchObject({
      state: 'waiting',
      problem: 'onLead failed: The till is down',
    })

    office.clock.set('2027-01-12T15:40:00Z')
    await office.sendMail()
    expect((await hookJob()).state).toBe('sent')
    const leadsOf = (hook) => hook.mock.calls.map(([lead]) => lead)
    const [lead] = leadsOf(steady)
    expect(lead).toMatchObject({formType: 'contact', fields: {email: 'jordan@example.com'}})
    expect([leadsOf(steady), leadsOf(shaky)]).toEqual([[lead], [lead, lead]])
  })

  test('it does not hear of spam', async () => {
    await office.submit(message({hp_topic: 'Example Ltd'}))
    await office.sendMail()
    expect(await office.all('lead')).toMatchObject([{status: 'spam'}])
    expect(steady).not.toHaveBeenCalled()
  })
})

describe('on hosted Sanity', () => {
  const published = []
  const fail = () => Promise.reject(new Error('The secret is 1234'))
  const count = async (_request, {client, params}) =>
    Response.json(await client.fetch('count(*[_type == $type])', params))
  const sanity = useSanity({
    server: [
      defineServer({onPublish: fail}),
      defineServer({
        onPublish: ({document, path}) => published.push([document._id, path]),
        routes: [
          {path: '/api/count/:type', handle: count},
          {path: '/api/fail', method: 'POST', handle: fail},
        ],
      }),
    ],
  })

  test('onPublish hears of published content alone, though another hook throws', async () => {
    const {get, submit} = await sanity.serve()
    await expect
      .poll(() => sanity.calls.some(({url}) => url.pathname.includes('/listen/')))
      .toBe(true)
    await submit(message())
    await sanity.put(pageAt('/draft', [], {_id: 'drafts.a'}), pageAt('/new', [hero('New')]))
    await expect.poll(() => published).toEqual([['page-new', '/new']])
    await expect.poll(() => sanity.logged.join()).toContain('onPublish failed for page-new')
    expect((await get('/new')).status).toBe(200)
  })

  test('a route answers with fresh content, and its failure tells a visitor nothing', async () => {
    const {get} = await sanity.serve()
    expect((await get('/api/count/page')).html).toBe('0')
    await sanity.put(pageAt('/a'))
    expect((await get('/api/count/page')).html).toBe('1')
    expect(await get('/api/fail', {method: 'POST'})).toMatchObject({
      status: 500,
      html: 'Something went wrong.',
    })
    expect(sanity.logged.join()).toContain('The secret is 1234')
  })
})
