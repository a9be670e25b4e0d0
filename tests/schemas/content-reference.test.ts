import {expect, test} from 'vitest'
import {model} from '../support/model.ts'
import {contentReference} from './content-reference.ts'

test('the content reference is what the definitions say', async () => {
  await expect(contentReference(model)).toMatchFileSnapshot('../../docs/content.md')
})
