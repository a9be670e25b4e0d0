import {expect, test} from 'vitest'
import {cookieOf, manualClock, PASSWORD, startLake} from './start-lake.ts'

const json = (method: string, body: unknown) => ({method, body: JSON.stringify(body)})

test('an invitation expires', async () => {
  const clock = manualClock()
  const {api} = await startLake(clock)
  const {link} = await (
    await api('/accounts/users', json('POST', {email: 'a@example.com', role: 'writer'}))
  ).json()
  expect((await fetch(link)).status).toBe(200)
  expect((await fetch(link.replace('password', 'setup'))).status).toBe(410)
  clock.advanceMinutes(3 * 24 * 60)
  expect((await fetch(link)).status).toBe(410)
})

test('a new role holds at once, and a removed person is still named in history', async () => {
  const {api, signInAs} = await startLake()
  const headers = {cookie: await signInAs('editor')}
  await api('/accounts/users/editor@example.com', json('PATCH', {role: 'viewer', name: 'Ed'}))
  const me = await (await api('/users/me', {headers})).json()
  expect(me).toMatchObject({name: 'Ed', role: 'viewer', roles: [{name: 'viewer', title: 'Viewer'}]})
  await api(`/accounts/users/${me.id}`, {method: 'DELETE'})
  expect((await api('/users/me', {headers})).status).toBe(401)
  expect(await (await api(`/users/${me.id}`)).json()).toMatchObject({displayName: 'Ed'})
  expect(await (await api('/accounts/users')).json()).toEqual([])
})

test('the last administrator who can sign in stays one', async () => {
  const {api, signInAs} = await startLake()
  await signInAs('administrator', 'first@example.com')
  await api('/accounts/users', json('POST', {email: 'invited@example.com', role: 'administrator'}))
  const path = '/accounts/users/first@example.com'
  expect((await api(path, {method: 'DELETE'})).status).toBe(409)
  expect((await api(path, json('PATCH', {role: 'editor'}))).status).toBe(409)
  await signInAs('administrator', 'second@example.com')
  expect((await api(path, {method: 'DELETE'})).status).toBe(200)
})

test('a reset ends the old password and logins, and its link works once', async () => {
  const {api, signInAs, postForm} = await startLake()
  const headers = {cookie: await signInAs('editor')}
  const {link} = await (
    await api('/accounts/users/editor@example.com/reset', json('POST', {}))
  ).json()
  expect((await api('/users/me', {headers})).status).toBe(401)
  expect(
    (await postForm('/lake/auth/login', {email: 'editor@example.com', password: PASSWORD})).status,
  ).toBe(401)
  expect((await postForm(link, {password: 'a newer password'})).status).toBe(303)
  expect((await postForm(link, {password: 'another password'})).status).toBe(410)
})

test('anyone can change their own password, given the current one', async () => {
  const {api, signInAs, postForm} = await startLake()
  const headers = {cookie: await signInAs('viewer')}
  const password = 'a newer password'
  const change = (currentPassword: string) =>
    api('/accounts/me/password', {...json('PUT', {currentPassword, password}), headers})
  expect((await change('wrong')).status).toBe(403)
  const cookie = cookieOf(await change(PASSWORD))
  expect((await api('/users/me', {headers})).status).toBe(401)
  expect((await api('/users/me', {headers: {cookie}})).status).toBe(200)
  expect((await postForm('/lake/auth/login', {email: 'viewer@example.com', password})).status).toBe(
    303,
  )
})

test('each person has their own Studio preferences', async () => {
  const {api, signInAs} = await startLake()
  const headers = {cookie: await signInAs('viewer')}
  await api('/users/me/keyvalue', {...json('PUT', [{key: 'sort', value: {by: 'title'}}]), headers})
  expect(await (await api('/users/me/keyvalue/sort', {headers})).json()).toEqual([
    {key: 'sort', value: {by: 'title'}},
  ])
  expect(await (await api('/users/me/keyvalue/sort')).json()).toEqual([{key: 'sort', value: null}])
})
