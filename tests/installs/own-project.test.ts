import {cpSync, existsSync, globSync, mkdirSync, readFileSync, writeFileSync} from 'node:fs'
import {basename, dirname, join} from 'node:path'
import {afterAll, beforeAll, expect, onTestFinished, test} from 'vitest'
import {PHONE, visit} from '../support/browser.ts'
import {submitTo} from '../support/forms.ts'
import * as staff from '../support/studio.ts'
import {tempFolder} from '../support/temp-folder.ts'
import {useBrowser} from '../support/use-browser.ts'
import {cloneInto, pack, run, serve} from './machine.ts'

const SECRET = 'the-key-to-the-till'
const temp = tempFolder()
const project = join(temp.path, 'project')
const visitor = useBrowser()
let tarball

const read = (file) => readFileSync(join(project, file), 'utf8')
function write(file, content) {
  mkdirSync(dirname(join(project, file)), {recursive: true})
  writeFileSync(join(project, file), content)
}
function edit(file, from, to) {
  expect(read(file)).toContain(from)
  write(file, read(file).replace(from, to))
}
/** Until the end of the test. */
function tryEdit(file, from, to) {
  const before = read(file)
  onTestFinished(() => write(file, before))
  edit(file, from, to)
}
const builtWith = (target, text) =>
  globSync(`dist/${target}/**/*.{js,map}`, {cwd: project}).filter((file) =>
    read(file).includes(text),
  )

/** Its own store, so that no test depends on another's content. */
async function serveFrom(folder, script) {
  const server = await serve(folder, 'env', `DATA_DIR=data/${script}`, 'npm', 'run', script)
  onTestFinished(server.stop)
  return server
}

// As docs/own-project.md says, with its examples, a picture, a secret and a plugin from a package.
beforeAll(async () => {
  const clone = join(temp.path, 'clone')
  await cloneInto(clone)
  mkdirSync(project)
  tarball = basename(await pack(clone, project))
  await run(project, 'npm', 'init', '-y')
  await run(project, 'npm', 'install', `./${tarball}`)
  await run(project, 'npm', 'exec', '--no', '--', 'pagewright', 'init', '--starter', 'blank')
  await run(project, 'npm', 'install', '-D', '@fontsource-variable/lora', '@fontsource/lora')
  const guide = readFileSync('docs/own-project.md', 'utf8')
  for (const [, file, code] of guide.matchAll(/`(\S+\.\w+)`:\n\n```\w+\n(.*?)```/gs))
    write(file, code)

  write('till.ts', `export const KEY = '${SECRET}'\n`)
  edit('server.ts', 'export default', "import {KEY} from './till.ts'\nexport default")
  edit('server.ts', 'for the till', 'for ${KEY}')
  write('look/seal.jpg', (await staff.pictureFile(900, 900)).buffer)
  edit('look/footer.tsx', 'export const', "import seal from './seal.jpg'\nexport const")
  edit('look/footer.tsx', '</footer>', '<img src={seal} alt="Our seal" width={40} /></footer>')

  cpSync('tests/installs/plugin', join(temp.path, 'plugin'), {recursive: true})
  await run(project, 'npm', 'install', '-D', await pack(join(temp.path, 'plugin'), project))
  edit('pagewright.config.ts', 'export default', "import {votes} from 'votes'\nexport default")
  edit(
    'pagewright.config.ts',
    '  sections:',
    "  starter: 'blank',\n  plugins: [votes],\n  sections:",
  )
}, 900_000)
afterAll(() => temp.remove())

test("the guide's project passes its type check, which knows a section's props", async () => {
  await run(project, 'npm', 'run', 'typecheck')
  tryEdit('sections/applause.tsx', 'section.label', 'section.lable')
  await expect(run(project, 'npm', 'run', 'typecheck')).rejects.toMatchObject({
    stdout: expect.stringContaining("Property 'lable' does not exist"),
  })
})

test('its live sections and its collection are in the Studio and on the site, with one React', async () => {
  const {url, setupLink, output} = await serveFrom(project, 'start')
  const {page: studio} = await visitor()
  await staff.becomeAdministrator(studio, setupLink)
  await studio.getByRole('link', {name: 'Events', exact: true}).waitFor()
  await studio.getByRole('link', {name: 'Help', exact: true}).first().waitFor({state: 'attached'})

  await staff.openDocument(studio, 'event', 'fair')
  await staff.inputAt(studio, 'title').fill('Spring fair')
  await studio.getByTestId('field-day').getByRole('textbox').fill('2099-04-01')
  await staff.button(studio, 'Generate').click()
  await expect.poll(() => staff.inputAt(studio, 'slug').inputValue()).toBe('spring-fair')
  await studio.getByTestId('action-publish').click()
  await expect.poll(output).toContain('/events/spring-fair was published')

  await staff.openDocument(studio, 'page', 'page-home')
  for (const title of ['Applause', 'Upcoming events', 'Votes']) {
    await staff.addSectionAfter(studio, 0, title)
    await staff.closeDialog(studio)
  }
  await staff.goTo(studio, '/preview')
  const preview = studio.frameLocator('iframe').first()
  await preview.getByRole('link', {name: 'See the event'}).waitFor()
  // The label ends in the invisible characters that lead a click to its field.
  await preview.getByText(/Clap for us.+: 0/).waitFor()
  await staff.openDocument(studio, 'page', 'page-home')
  await studio.getByTestId('action-publish').click()
  await expect.poll(async () => (await fetch(url)).text()).toContain('Clap for us')

  await staff.openDocument(studio, 'siteSettings', 'pagewright-site-settings')
  await studio.getByRole('tab', {name: 'Look'}).click()
  await studio.getByRole('radio', {name: 'Harbour'}).click()
  await studio.getByTestId('action-publish').click()
  await expect.poll(async () => (await fetch(url)).text()).toContain('--brand:#0b5d7a')
  expect(await (await fetch(`${url}/privacy.pdf`)).text()).toContain('+Lora')

  const {page} = await visitor(PHONE)
  await visit(page, url)
  const loaded = async () =>
    [...(await document.fonts.ready)].flatMap((font) =>
      font.status === 'loaded' ? font.family : [],
    )
  expect(await page.evaluate(loaded)).toContain('Lora Variable')
  for (const label of ['Clap for us', 'Votes']) {
    await staff.button(page, `${label}: 0`).tap()
    await staff.button(page, `${label}: 1`).waitFor()
  }
  await expect.poll(() => staff.haveLoaded(page.getByAltText('Our seal'))).toEqual([true])
  await page.getByRole('link', {name: 'See the event'}).tap()
  await page.getByRole('heading', {level: 1, name: 'Spring fair'}).waitFor()
  expect(await (await fetch(`${url}/api/events`)).json()).toEqual(['Spring fair'])
  await submitTo(url, {
    formType: 'contact',
    name: 'Jo',
    email: 'jo@example.com',
    subject: 'Hi',
    message: 'Hello',
  })
  await expect.poll(output).toContain(`is ready for ${SECRET}`)

  expect(globSync('**/node_modules/react/package.json', {cwd: project})).toHaveLength(1)
  for (const target of ['site', 'studio']) {
    // Only React itself has this message.
    expect(builtWith(target, 'React.Children.only expected')).toHaveLength(1)
    expect(builtWith(target, SECRET)).toEqual([])
  }
})

test('a server needs only the built output', async () => {
  await run(project, 'npm', 'run', 'build')
  const machine = join(temp.path, 'server')
  for (const file of ['dist', 'package.json', 'package-lock.json', tarball])
    cpSync(join(project, file), join(machine, file), {recursive: true, verbatimSymlinks: true})
  await run(machine, 'npm', 'ci', '--omit=dev')
  expect(
    ['vite', 'sanity'].filter((name) => existsSync(join(machine, 'node_modules', name))),
  ).toEqual([])
  const {url, setupLink} = await serveFrom(machine, 'start')
  const {page} = await visitor()
  await visit(page, url)
  await page.locator('.own-footer').waitFor()
  for (const path of ['/privacy.pdf', '/_social/contact.png', '/api/events'])
    expect([path, (await fetch(url + path)).status]).toEqual([path, 200])
  await staff.becomeAdministrator(page, setupLink)
  await page.getByRole('link', {name: 'Events', exact: true}).waitFor()
})

test.for([
  ['sections/banner.tsx', "name: 'banner'", "name: 'hero'", 'The section "hero" has the name of'],
  ['collections/events.tsx', "'/events'", "'/studio'", 'cannot have the path "/studio"'],
  ['look/footer.tsx', 'export const', "import './site.css'\nexport const", 'list it under `css`'],
])(
  'a mistake in %s stops the build with the file and the cause',
  async ([file, from, to, cause]) => {
    tryEdit(file, from, to)
    const {code, stderr} = await run(project, 'npm', 'run', 'build').catch((error) => error)
    expect(code).toBe(1)
    expect(stderr.split('\n').find((line) => line.includes(cause))).toContain(file)
  },
)

test('under npm run dev, an edit shows with no restart, and server code and data are withheld', async () => {
  const {url} = await serveFrom(project, 'dev')
  const {page, context} = await visitor()
  context.setDefaultTimeout(240_000)
  await visit(page, url)
  await expect.poll(() => staff.haveLoaded(page.getByAltText('Our seal'))).toEqual([true])
  tryEdit('look/footer.tsx', '©', 'Made by')
  await page.getByText('Made by').waitFor()
  write('.env', `KEY=${SECRET}\n`)
  const fetchFile = (file) => fetch(`${url}/_dev/@fs${join(project, file)}`)
  expect(await (await fetchFile('server.ts')).text()).toContain('exists only on the server')
  for (const file of ['.env', 'data/dev/site-secret'])
    expect((await fetchFile(file)).status).toBe(403)
})
