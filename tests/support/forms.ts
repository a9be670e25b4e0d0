import {visit} from './browser.ts'

/** Opens a page, and waits until its form's own chunk has taken the form over. */
export async function visitForm(page, url) {
  await visit(page, url)
  await page.locator('form[novalidate]').first().waitFor()
}

export async function fillIn(page, fields) {
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, {exact: true}).fill(value)
}

export const toastOn = (page) => page.locator('[data-sonner-toast][data-removed=false]')

/** Wholly free days from the day after tomorrow on, so that no test depends on the time of day. */
export async function freeDays(url) {
  const {days} = await (await fetch(`${url}/functions/v1/slots`)).json()
  return Object.keys(days)
    .slice(2)
    .filter((day) => days[day].every(({state}) => state === 'free'))
}

export const submitTo = (url, body) =>
  fetch(`${url}/functions/v1/submit-form`, {method: 'POST', body: JSON.stringify(body)})
