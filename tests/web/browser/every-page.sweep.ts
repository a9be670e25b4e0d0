import {expect, test} from 'vitest'
import {sampleSite} from '../../../seed/starters/agency/sample-site.ts'
import {checkPage} from '../../support/check-page.ts'
import {pathOf} from '../../support/model.ts'
import {useProduct} from '../../support/use-product.ts'

const {product, visitor} = useProduct()

test.for(sampleSite.flatMap((each) => pathOf(each) ?? []))('%s is sound', async (path) => {
  const person = await visitor()
  await checkPage(person, product.url + path)
  expect(await person.page.locator('h1').count()).toBe(1)
})
