import {execFileSync} from 'node:child_process'
import {existsSync} from 'node:fs'
import {delimiter, join} from 'node:path'
import {chromium} from 'playwright-core'

const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync)

const findChromium = (wanted) =>
  [
    process.env.CHROMIUM_PATH,
    ...[wanted, 'chromium', 'chromium-browser', 'google-chrome'].map(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    chromium.executablePath(),
  ].find((path) => path && existsSync(path))

const run = (command, ...args) =>
  execFileSync(command, args, {
    stdio: 'inherit',
    env: {...process.env, DEBIAN_FRONTEND: 'noninteractive'},
  })

function installChromium(wanted) {
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    run('apt-get', 'update', '-qq')
    run('apt-get', 'install', '-y', '-qq', wanted)
  }
  if (!findChromium(wanted)) {
    run(process.execPath, 'node_modules/playwright-core/cli.js', 'install', 'chromium')
  }
}

/** Finds a Chromium, by this name if it can, and installs one if there is none. */
export function provideBrowser(wanted = 'chromium') {
  if (!findChromium(wanted)) installChromium(wanted)
  process.env.CHROMIUM_PATH = findChromium(wanted)
}

/** For the tests. The shell is the same engine without the browser around it, and opens pages sooner. */
export default () => provideBrowser('chromium-headless-shell')
