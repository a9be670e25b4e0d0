import {execFileSync} from 'node:child_process'
import {existsSync} from 'node:fs'
import {delimiter, join} from 'node:path'
import {chromium} from 'playwright-core'

const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync)

const findChromium = () =>
  [
    process.env.CHROMIUM_PATH,
    ...['chromium', 'chromium-browser', 'google-chrome'].map(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    chromium.executablePath(),
  ].find((path) => path && existsSync(path))

const run = (command, ...args) =>
  execFileSync(command, args, {
    stdio: 'inherit',
    env: {...process.env, DEBIAN_FRONTEND: 'noninteractive'},
  })

function installChromium() {
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    run('apt-get', 'update', '-qq')
    run('apt-get', 'install', '-y', '-qq', 'chromium')
  }
  if (!findChromium()) {
    run(process.execPath, 'node_modules/playwright-core/cli.js', 'install', 'chromium')
  }
}

/** Finds a Chromium for the browser tests, and installs one if there is none. */
export default function provideBrowser() {
  if (!findChromium()) installChromium()
  process.env.CHROMIUM_PATH = findChromium()
}
