import {spawn} from 'node:child_process'
import {once} from 'node:events'
import {join} from 'node:path'
import {createClient} from '@sanity/client'
import {accountOf, copySeededData, DEADLINE_MS} from './fixture.ts'
import {tempFolder} from './temp-folder.ts'

const ROOT = join(import.meta.dirname, '../..')

/** Through the launcher and with every default, which is what a benchmark must measure. */
export const AS_SHIPPED = {script: join(ROOT, 'launcher.js'), env: {}}

const FOR_TESTS = {
  script: join(ROOT, 'dist/server/cli.js'),
  env: {
    NODE_ENV: 'production',
    NODE_COMPILE_CACHE: join(ROOT, 'node_modules/.cache/tests'),
    STORE_DEADLINE_MS: String(DEADLINE_MS),
  },
}

/** The built product in an empty folder. No variable of ours leaks in. */
export function installProduct(baseEnv = {}, how = FOR_TESTS) {
  const folder = tempFolder()
  const env = {PATH: process.env.PATH, HOME: process.env.HOME, PORT: '0', ...how.env, ...baseEnv}
  let server
  let isSeeded = false

  function launch(args, extraEnv, wrapper = []) {
    const [command, ...rest] = [...wrapper, process.execPath, how.script, ...args]
    const child = spawn(command, rest, {
      cwd: folder.path,
      env: {...env, ...extraEnv},
    })
    const output = {stdout: '', stderr: ''}
    child.stdout.on('data', (chunk) => (output.stdout += chunk))
    child.stderr.on('data', (chunk) => (output.stderr += chunk))
    return {child, output, closed: once(child, 'close')}
  }

  const product = {
    folder: folder.path,
    url: '',
    pid: () => server?.child.pid,

    async run(args, {env: extraEnv = {}, input = '', wrapper = []} = {}) {
      const {child, output, closed} = launch(args, extraEnv, wrapper)
      child.stdin.end(input)
      const [code] = await closed
      return {code, ...output}
    },

    /** Spares the first start its seeding, and brings the fixture's staff and tokens. */
    copySeededData() {
      copySeededData(join(folder.path, 'data'))
      isSeeded = true
      return product
    },

    /** Starts the server, on the same port as before if it has run already. */
    async start(extraEnv = {}, wrapper = []) {
      server = launch(['start'], extraEnv, wrapper)
      const {child, output, closed} = server
      await new Promise((resolve, reject) => {
        child.stdout.on('data', () => output.stdout.includes('/studio\n') && resolve(undefined))
        void closed.then(() => reject(new Error(`The server stopped:\n${output.stderr}`)))
      })
      env.PORT = /Site +\S+:(\d+)/.exec(output.stdout)?.[1] ?? env.PORT
      product.url = `http://localhost:${env.PORT}`
      return output
    },

    /** The exit code, once the server has ended by itself. */
    ended: async () => (await server.closed)[0],

    async stop(signal = 'SIGTERM') {
      server?.child.kill(signal)
      const [code] = (await server?.closed) ?? []
      server = undefined
      return code
    },

    textAt: async (path) => (await fetch(product.url + path)).text(),

    /** Where an address redirects to, or else its status. */
    async answerTo(path) {
      const {status, headers} = await fetch(product.url + path, {redirect: 'manual'})
      return headers.get('location') ?? status
    },

    async addUser(name, role, password) {
      const email = `${name.toLowerCase()}@example.com`
      const args = ['user', 'add', email, '--role', role, '--name', name, '--password-stdin']
      const {code, stderr} = await product.run(args, {input: `${password}\n`})
      if (code !== 0) throw new Error(stderr)
      return {email, password}
    },

    async client(role = 'administrator') {
      const added = () => product.run(['token', 'add', `test-${Math.random()}`, '--role', role])
      const token = isSeeded ? accountOf(role).token : (await added()).stdout.trim()
      return createClient({
        projectId: 'local',
        dataset: 'blog',
        apiVersion: '2025-04-15',
        apiHost: `${product.url}/lake`,
        useProjectHostname: false,
        useCdn: false,
        token,
        ignoreBrowserTokenWarning: true,
      })
    },

    async remove() {
      await product.stop('SIGKILL')
      folder.remove()
    },
  }
  return product
}
