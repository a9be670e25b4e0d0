import {expect, test} from 'vitest'
import {speaking} from '../../../support/languages.ts'
import {useSite} from '../../../support/use-site.ts'

const site = useSite()
const AS_STAFF = {headers: {'x-test-staff': '1'}}

test('staff alone see a draft form that is on no page, in its own language', async () => {
  const draft = {_id: 'drafts.devis', _type: 'form', title: 'Devis', language: 'fr'}
  await site.put(speaking(['en', 'fr']), draft)
  expect((await site.get('/preview/my/form/devis', AS_STAFF)).html).toContain(
    'pas encore de champs',
  )

  await site.put({...draft, fields: [{_key: 'a', _type: 'textField', label: 'Essence'}]})
  const {html} = await site.get('/preview/my/form/devis', AS_STAFF)
  expect(html).toMatch(/<html lang="fr".*<label[^>]*>.*Essence/s)
  expect((await site.get('/preview/my/form/devis')).status).toBe(401)
  expect((await site.get('/my/form/devis')).status).toBe(404)
})
