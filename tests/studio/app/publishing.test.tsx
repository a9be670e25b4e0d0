import {fireEvent, screen} from '@testing-library/react'
import {userEvent} from '@testing-library/user-event'
import {firstValueFrom} from 'rxjs'
import {listenQuery} from 'sanity'
import {beforeAll, expect, test, vi} from 'vitest'
import {documentActions} from '../../../studio/app/actions/document-actions.ts'
import {duplicateOnce} from '../../../studio/app/actions/duplicate.tsx'
import {ScheduleDialog, useSchedule} from '../../../studio/app/actions/schedule.tsx'
import {locationsIn} from '../../../studio/app/preview/preview-tool.ts'
import {PasteRedirects} from '../../../studio/app/publishing/paste-redirects.tsx'
import {freezeDate} from '../../support/freeze-date.ts'
import {model} from '../../support/model.ts'
import {hero, pageAt} from '../../support/site.ts'
import {confirm, fill, press, useStudioParts} from '../../support/use-studio-parts.tsx'

const {product, studioOf, show} = useStudioParts()
let client
beforeAll(async () => void (client = await product.client()))

/** Draws an action as a document's footer would: a button, and its dialog if that is open. */
function Action({useAction, ...props}) {
  const action = useAction(props)
  const {component, content} = action?.dialog || {}
  return (
    <>
      {action && <button onClick={action.onHandle}>{action.label}</button>}
      {component ?? content}
    </>
  )
}

/** Our actions for a document, given stand-ins for those of Sanity's own that need a whole form. */
async function showActions(id) {
  const [published, draft] = await client.getDocuments([id, `drafts.${id}`])
  const {currentUser} = await studioOf('editor')
  const stock = ['discardChanges', 'delete', 'duplicate', 'unpublish'].map((action) =>
    Object.assign(() => ({label: action}), {action}),
  )
  const actions = documentActions({siteUrl: product.url}, model)(stock, {
    schemaType: published._type,
    currentUser,
  })
  const props = {id, type: published._type, published, draft}
  const shown = actions.filter((each) => each !== useSchedule)
  await show(
    'editor',
    shown.map((each, index) => <Action key={index} useAction={each} {...props} />),
  )
}

const offered = () => screen.getAllByRole('button').map(({textContent}) => textContent)

test.for([
  ['page-home', ['Send a draft link…']],
  ['pagewright-site-settings', []],
  ['page-about', ['Send a draft link…', 'Retire…', 'delete', 'duplicate', 'unpublish']],
])('%s can be viewed live, and otherwise offers %j', async ([id, others]) => {
  const open = vi.spyOn(window, 'open').mockReturnValue(null)
  await showActions(id)
  expect(offered()).toEqual(['discardChanges', 'View live'].concat(others))
  await press('View live')
  expect(open.mock.calls[0][0].pathname).toBe(id === 'page-about' ? '/about' : '/')
})

test('a page is retired, and its present and former addresses lead where was chosen', async () => {
  await client
    .patch('page-why-us')
    .set({formerPaths: ['/reasons']})
    .commit()
  await showActions('page-why-us')
  await press('Retire…')
  await screen.findByText('About (/about)')
  await userEvent.selectOptions(screen.getByLabelText(/^Send its visitors to/), 'page-about')
  await confirm('Retire')
  await expect.poll(() => product.answerTo('/why-us')).toBe('/about')
  expect(await product.answerTo('/reasons')).toBe('/about')
  expect(await product.textAt('/about')).not.toContain('/why-us')
})

test('a draft is sent by a link, which can be revoked', async () => {
  const stored = await client.getDocument('page-portfolio')
  await client.create({...stored, _id: 'drafts.page-portfolio', sections: [hero('For your eyes')]})
  await showActions('page-portfolio')
  await press('Send a draft link…')
  await press('Create link')
  const {value: link} = await screen.findByLabelText('Link to copy')
  expect(await (await fetch(link)).text()).toMatch(/<h1[^>]*>For your eyes/)
  await press('Revoke')
  await confirm('Revoke link')
  await expect.poll(async () => (await fetch(link)).status).toBe(404)
})

test("an old site's redirects are pasted, and a loop is refused", async () => {
  await show('editor', <PasteRedirects />)
  await fill(/^Two columns/, '/a\t/b\n/b\t/a')
  await screen.findByText('Line 2, /b: This leads round in a loop.')
  await fill(/^Two columns/, 'Old\tNew\n/team.html\t/about\n/?p=12\t/blog/content-audit')
  await press('Add 2 redirects')
  await expect.poll(() => product.answerTo('/team.html')).toBe('/about')
  expect(await product.answerTo('/?p=12')).toBe('/blog/content-audit')
})

test('a shared section says where it is used', async () => {
  const documentStore = {listenQuery: (...asked) => listenQuery(client, ...asked)}
  const useOf = (id) =>
    firstValueFrom(locationsIn(model)({id, type: 'sharedSection'}, {documentStore}))
  await client.create({_id: 'note', _type: 'sharedSection', section: [hero('Shared')]})
  for (const path of ['/one', '/two'])
    await client.create(pageAt(path, [{_type: 'shared', _ref: 'note'}]))
  const used = await useOf('note')
  expect(used.locations.map(({href}) => href)).toEqual(['/preview/one', '/preview/two'])
  const {message} = await useOf('shared-closing-invitation')
  expect(message).toMatch(/^Used at the end of every article/)
})

test('a double click on Duplicate makes one copy, with no name of the original left in it', async () => {
  const original = await client.getDocument('page-cookies')
  const copies = []
  const useAction = duplicateOnce(({mapDocument}) => ({
    label: 'Duplicate',
    onHandle: () => copies.push(mapDocument({...original, seo: {title: 'Cookies', noIndex: true}})),
  }))
  await show('editor', <Action useAction={useAction} type="page" />)
  const button = await screen.findByText('Duplicate')
  fireEvent.click(button)
  fireEvent.click(button)
  expect(copies.map(({title, menuLabel, seo}) => [title, menuLabel, seo])).toEqual([
    ['Copy of Cookie Policy', undefined, {noIndex: true}],
  ])
})

test('a dialog that stays open past the chosen time says so, and schedules nothing', async () => {
  const draft = await client.getDocument('page-sla')
  await show(
    'editor',
    <ScheduleDialog id="page-sla" draft={draft} timeZone="UTC" onClose={() => {}} />,
  )
  fireEvent.change(await screen.findByLabelText(/^Date and time/), {
    target: {value: '2099-01-01T10:00'},
  })
  freezeDate(new Date('2099-01-01T10:01Z'))
  await confirm('Schedule')
  await screen.findAllByText('That time has passed.')
  expect(await client.getDocument('schedule.page-sla')).toBeUndefined()
})
