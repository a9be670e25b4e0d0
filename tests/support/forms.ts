export async function fillIn(page, fields) {
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, {exact: true}).fill(value)
}

export const toastOn = (page) => page.locator('#toasts [data-destructive]')

/** Wholly free days from the day after tomorrow on, so that no test depends on the time of day. */
export async function freeDays(url) {
  const {days} = await (await fetch(`${url}/functions/v1/slots`)).json()
  return Object.keys(days)
    .slice(2)
    .filter((day) => days[day].every(({state}) => state === 'free'))
}

export const submitTo = (url, body) =>
  fetch(`${url}/functions/v1/submit-form`, {method: 'POST', body: JSON.stringify(body)})
