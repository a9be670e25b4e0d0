import {randomBytes} from 'node:crypto'
import sharp from 'sharp'

export const leadNumber = (n) => ({
  formType: 'contact',
  name: 'Jordan Avery',
  email: `visitor-${n}@example.com`,
  subject: 'A new site',
  message: 'Ours is slow.',
})

/** The address counts only for a site that was started with TRUST_PROXY. */
export async function sendLead({product}, n) {
  const response = await fetch(`${product.url}/functions/v1/submit-form`, {
    method: 'POST',
    headers: {'x-forwarded-for': `192.0.2.${n % 250}`},
    body: JSON.stringify(leadNumber(n)),
    signal: AbortSignal.timeout(30_000),
  })
  return {status: response.status, text: await response.text()}
}

/** Returns the function that makes one more edit to a page's draft. */
export async function openDraft(client) {
  const page = await client.getDocument('page-sla')
  const {_id} = await client.createIfNotExists({...page, _id: 'drafts.page-sla'})
  return () =>
    client
      .patch(_id)
      .set({title: `Draft ${Math.random()}`})
      .commit({returnDocuments: false})
}

/** As from a camera held upright, so that the store must turn it and encode it again. */
export const photo = (width, height) =>
  sharp(randomBytes(600 * 400 * 3), {raw: {width: 600, height: 400, channels: 3}})
    .resize(width, height)
    .withMetadata({orientation: 6})
    .jpeg()
    .toBuffer()
