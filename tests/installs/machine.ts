import {execFile, execFileSync, spawn} from 'node:child_process'
import {once} from 'node:events'
import {cpSync, existsSync} from 'node:fs'
import {delimiter, join} from 'node:path'
import {promisify} from 'node:util'

const majorIn = (folder) =>
  Number.parseInt(
    execFileSync(join(folder, 'node'), ['-p', 'process.versions.node'], {encoding: 'utf8'}),
  )

const folders = process.env.PATH.split(delimiter).filter(
  (each) => !each.endsWith('node_modules/.bin'),
)
const [oldest] = folders
  .filter((folder) => existsSync(join(folder, 'node')) && majorIn(folder) >= 20)
  .toSorted((a, b) => majorIn(a) - majorIn(b))

/** The oldest Node on PATH that a user may have, which is the hardest case. */
export const NODE_MAJOR = majorIn(oldest)

// Nothing of the npm run that started these tests may leak into the ones that they start.
const OURS =
  /^(npm_(package|lifecycle|command|execpath|node_execpath|config_(local_prefix|prefix))|NODE(_ENV)?$|INIT_CWD|VITEST|SANITY_|SMTP_|SITE_|DATA_DIR|BACKUP_DIR|FORMS_|LEAD_)/
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name))),
  PATH: [oldest, ...folders].join(delimiter),
  PORT: '0',
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
}

export async function run(cwd, command, ...args) {
  return (await promisify(execFile)(command, args, {cwd, env, maxBuffer: 2 ** 26})).stdout
}

/** A repository that holds the checkout as it now is, committed or not, and nothing installed. */
export async function cloneInto(folder) {
  const listed = await run(
    '.',
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  )
  const files = listed.split('\0').filter((file) => existsSync(file) && file !== 'node_modules')
  for (const file of files) cpSync(file, join(folder, file))
  await run(folder, 'git', 'init', '-q')
  await run(folder, 'git', 'add', '.')
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com']
  await run(folder, 'git', ...author, 'commit', '-q', '--no-gpg-sign', '-m', 'Everything')
}

/** The path of the tarball that `npm pack` writes into `folder`. */
export async function pack(clone, folder) {
  const printed = await run(clone, 'npm', 'pack', '--pack-destination', folder)
  return join(folder, printed.trim().split('\n').at(-1))
}

/** Starts a server, and waits for the addresses that it prints. */
export async function serve(cwd, command, ...args) {
  const child = spawn(command, args, {cwd, env, detached: true})
  const closed = once(child, 'close')
  let output = ''
  child.stderr.on('data', (chunk) => (output += chunk))
  const setupLink = await new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      const [link] = /http\S+\/setup\?\S+(?=\n)/.exec((output += chunk)) ?? []
      if (link) resolve(link)
    })
    closed.then(() => reject(new Error(`The server stopped:\n${output}`)), reject)
  })
  async function stop() {
    // The whole group, as Ctrl+C does.
    if (child.exitCode === null) process.kill(-Number(child.pid), 'SIGINT')
    await closed
  }
  return {url: new URL(setupLink).origin, setupLink, stop, output: () => output}
}
