import {writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {PASSWORD, STAFF_NAMES} from './fixture.ts'
import {installProduct} from './product.ts'

async function addAccount(client, role, name) {
  const post = (url, body) => client.request({method: 'POST', url, body: {...body, name, role}})
  const email = `${name.toLowerCase()}@example.com`
  const {link} = await post('/accounts/users', {email})
  const body = new URLSearchParams({password: PASSWORD})
  const {headers} = await fetch(link, {method: 'POST', body, redirect: 'manual'})
  const [cookie] = headers.get('set-cookie').split(';')
  const {token} = await post('/accounts/tokens', {})
  return {name, email, password: PASSWORD, cookie, token}
}

/** Seeds once and signs each role in, so that tests copy the result and start from there. */
export default async function seedOnce() {
  if (process.env.SEEDED_FIXTURE) return undefined
  const product = installProduct()
  await product.start()
  const client = await product.client()
  const accounts = {}
  for (const [role, name] of Object.entries(STAFF_NAMES))
    accounts[role] = await addAccount(client, role, name)
  await product.stop()
  writeFileSync(join(product.folder, 'accounts.json'), JSON.stringify(accounts))
  process.env.SEEDED_FIXTURE = product.folder
  return () => product.remove()
}
