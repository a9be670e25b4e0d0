import {expect} from 'vitest'

export const PASSWORD = 'correct horse battery staple'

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

export async function openDocument(page, url, type, id) {
  const path = `/intent/edit/id=${id};type=${type}`
  // Anywhere else, another document's form could be taken for this one's.
  if (page.url() === `${url}/studio/structure`) await goTo(page, path)
  else await page.goto(`${url}/studio${path}`)
  await page.locator('[data-testid=form-view]:not([data-read-only=true])').waitFor()
}

export const sectionRows = (page) =>
  page.getByTestId('field-sections').getByTestId('default-preview')

export async function closeDialog(page) {
  await page
    .getByRole('button', {name: /^Close/})
    .last()
    .click()
  await page.getByRole('dialog').waitFor({state: 'detached'})
}

/** Publishes the open document, and waits until the store has it. */
export async function publish(page, client, id) {
  const draft = () => client.getDocument(`drafts.${id}`)
  const button = page.getByTestId('action-publish')
  await expect.poll(draft).toBeDefined()
  await button.click()
  // Validation trails a test's typing, and a verdict on a half-typed value can disable the button
  // under the pointer. A publish that is under way keeps it disabled, so none is sent twice.
  let clickedAt = Date.now()
  await expect
    .poll(async () => {
      if (Date.now() - clickedAt > 5000 && (await button.isEnabled())) {
        await button.click()
        clickedAt = Date.now()
      }
      return draft()
    })
    .toBeUndefined()
}

export async function addSectionAfter(page, index, title) {
  await page.getByTestId('field-sections').getByTestId('array-item-menu-button').nth(index).click()
  await page.getByRole('menuitem', {name: 'Add item after...'}).click()
  await page.getByRole('menuitem', {name: title, exact: true}).click()
  await page.getByRole('dialog').waitFor()
}

/** Drags a section up by keyboard, which does not depend on how far the form is scrolled. */
export async function moveSection(page, from, to) {
  const handle = page
    .getByTestId('field-sections')
    .locator('[aria-roledescription=sortable]')
    .nth(from)
  const announced = page.locator('[id^=DndLiveRegion]').filter({hasText: 'droppable area'})
  await handle.focus()
  await page.keyboard.press('Space')
  for (let place = from; place > to; place--) {
    const before = await announced.textContent()
    await expect
      .poll(
        async () => {
          if ((await announced.textContent()) === before) await page.keyboard.press('ArrowUp')
          return announced.textContent()
        },
        {interval: 1000},
      )
      .not.toBe(before)
  }
  await page.keyboard.press('Space')
}

export async function documentAction(page, name) {
  await page.getByTestId('action-menu-button').click()
  await page.getByRole('menuitem', {name, disabled: false}).click()
}
