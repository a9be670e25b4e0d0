import sharp from 'sharp'
import {expect} from 'vitest'
import {PASSWORD} from './fixture.ts'

export async function signIn(page, url, {email, password}) {
  await page.goto(`${url}/studio`)
  await page.getByLabel('Email').fill(email)
  await page.getByLabel('Password').fill(password)
  await page.getByRole('button', {name: 'Sign in'}).click()
  await page.getByRole('link', {name: 'Pages'}).waitFor()
}

/** The input of the field at a path such as `title` or `sections[_key=="s0"].heading`. */
export const inputAt = (page, path) =>
  page.locator(`:is(input, textarea)[id='${path}']:not([readonly]):not([disabled])`)

/** Within the running Studio, which is far quicker than loading it again. */
export const goTo = (page, path) =>
  page.evaluate((url) => {
    history.pushState(null, '', url)
    dispatchEvent(new PopStateEvent('popstate'))
  }, `/studio${path}`)

export const editableForm = (page) =>
  page.locator('[data-testid=form-view]:not([data-read-only=true])')

/** With no list beside it, which would take as long to draw as the form. */
export const formPathOf = (type, id) => `/structure/__edit__${id},type=${type}`

export async function openDocument(page, type, id) {
  // Or the last document's form could be taken for this one's.
  await goTo(page, '/structure')
  await page.getByTestId('form-view').waitFor({state: 'detached'})
  await goTo(page, formPathOf(type, id))
  await editableForm(page).waitFor()
}

export const button = (within, name) => within.getByRole('button', {name, exact: true})

export const sectionRows = (page) =>
  page.getByTestId('field-sections').getByTestId('default-preview')

export async function closeDialog(page) {
  await page
    .getByRole('button', {name: /^Close/})
    .last()
    .click()
  await page.getByRole('dialog').waitFor({state: 'detached'})
}

/** Clicks Publish once, and waits until the store has it and the form knows. */
export async function publish(page, client, id) {
  const draft = () => client.getDocument(`drafts.${id}`)
  await expect.poll(draft).toBeDefined()
  await page.getByTestId('action-publish').click()
  await expect.poll(draft).toBeUndefined()
  await page.locator('[data-testid=action-publish]:disabled').waitFor()
}

export async function addSectionAfter(page, index, title) {
  await page.getByTestId('field-sections').getByTestId('array-item-menu-button').nth(index).click()
  await page.getByRole('menuitem', {name: 'Add item after...'}).click()
  await page.getByRole('menuitem', {name: title, exact: true}).click()
  await page.getByRole('dialog').waitFor()
}

/** Drags a section up one place by keyboard, which does not depend on how far the form is scrolled. */
export async function moveSectionUp(page, index) {
  const handles = page.getByTestId('field-sections').locator('[aria-roledescription=sortable]')
  const announced = page.locator('[id^=DndLiveRegion]').filter({hasText: 'droppable area'})
  await handles.nth(index).press('Space')
  const before = await announced.textContent()
  // The list listens for arrows from a timer that it set as the section was picked up.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)))
  await page.keyboard.press('ArrowUp')
  await expect.poll(() => announced.textContent()).not.toBe(before)
  await page.keyboard.press('Space')
}

export async function documentAction(page, name) {
  await page.getByTestId('action-menu-button').click()
  await page.getByRole('menuitem', {name, disabled: false}).click()
}

export async function becomeAdministrator(page, setupLink) {
  await page.goto(setupLink)
  await page.getByLabel('Name').fill('Ann Admin')
  await page.getByLabel('Email').fill('ann@example.com')
  await page.getByLabel('Password').fill(PASSWORD)
  await button(page, 'Create administrator').click()
  await page.getByRole('link', {name: 'Pages'}).waitFor()
}

/** Replaces the picture of the image field that is showing. */
export async function uploadInstead(page, file) {
  await button(page, 'Open image options menu').click()
  const chooser = page.waitForEvent('filechooser')
  await page.getByRole('menuitem', {name: 'Upload'}).click()
  await (await chooser).setFiles(file)
}

export const pictureFile = async (width, height) => ({
  name: 'photo.jpg',
  mimeType: 'image/jpeg',
  buffer: await sharp({create: {width, height, channels: 3, background: '#cc5500'}})
    .jpeg()
    .toBuffer(),
})

export const haveLoaded = (images) =>
  images.evaluateAll((all) => all.map(({naturalWidth}) => naturalWidth > 0))
