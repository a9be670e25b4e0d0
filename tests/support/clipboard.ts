/** Pastes through the real clipboard, given as `{'text/html': …, 'text/plain': …}`. */
export async function paste(page, formats) {
  await page.evaluate((entries) => {
    const fill = (event) => {
      for (const [type, data] of entries) event.clipboardData.setData(type, data)
      event.preventDefault()
      event.stopImmediatePropagation()
    }
    addEventListener('copy', fill, {capture: true, once: true})
    document.execCommand('copy')
  }, Object.entries(formats))
  await page.keyboard.press('ControlOrMeta+V')
}
