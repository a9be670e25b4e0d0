import {mkdirSync} from 'node:fs'
import {tmpdir} from 'node:os'
import {join} from 'node:path'
import sharp from 'sharp'

/** Saves what each open page shows, when a test has failed. */
export async function showFailure(context, task) {
  if (task.result?.state !== 'fail') return
  const folder = join(tmpdir(), 'pagewright-failures')
  mkdirSync(folder, {recursive: true})
  for (const [index, page] of context.pages().entries()) {
    const name = `${task.name.replace(/\W+/g, '-').slice(0, 30)}-${Date.now()}-${index}.png`
    await page.screenshot({path: join(folder, name)}).catch(() => undefined)
    console.error(`Screenshot: ${join(folder, name)}`)
  }
}

/** With DOC_PICTURES=1, renews a picture of the docs, which so shows a state that a test reaches. */
export async function illustrate(page, name) {
  if (!process.env.DOC_PICTURES) return
  await page.waitForTimeout(1500)
  await sharp(await page.screenshot())
    .webp({quality: 75})
    .toFile(join(import.meta.dirname, '../../docs/images', `${name}.webp`))
}
