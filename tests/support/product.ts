import {spawn} from 'node:child_process'
import {once} from 'node:events'
import {cpSync} from 'node:fs'
import {join} from 'node:path'
import {createClient} from '@sanity/client'
import {tempFolder} from './temp-folder.ts'

const LAUNCHER = join(import.meta.dirname, '../../launcher.js')

/** The built product in an empty folder, run as a user runs it. No variable of ours leaks in. */
export function installProduct(baseEnv = {}) {
  const folder = tempFolder()
  const env = {PATH: process.env.PATH, HOME: process.env.HOME, PORT: '0', ...baseEnv}
  let server

  function launch(args, extraEnv, wrapper = []) {
    const [command, ...rest] = [...wrapper, process.execPath, LAUNCHER, ...args]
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

    async run(args, {env: extraEnv = {}, input = ''} = {}) {
      const {child, output, closed} = launch(args, extraEnv)
      child.stdin.end(input)
      const [code] = await closed
      return {code, ...output}
    },

    /** Spares the first start its seeding. See `seed-once.ts`. */
    copySeededData() {
      cpSync(process.env.SEEDED_DATA, join(folder.path, 'data'), {recursive: true})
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

    async stop(signal = 'SIGTERM') {
      server?.child.kill(signal)
      const [code] = (await server?.closed) ?? []
      server = undefined
      return code
    },

    async addUser(name, role, password) {
      const email = `${name.toLowerCase()}@example.com`
      const args = ['user', 'add', email, '--role', role, '--name', name, '--password-stdin']
      const {code, stderr} = await product.run(args, {input: `${password}\n`})
      if (code !== 0) throw new Error(stderr)
      return {email, password}
    },

    async client(role = 'administrator') {
      const {stdout} = await product.run(['token', 'add', `test-${Math.random()}`, '--role', role])
      return createClient({
        projectId: 'local',
        dataset: 'blog',
        apiVersion: '2025-04-15',
        apiHost: `${product.url}/lake`,
        useProjectHostname: false,
        useCdn: false,
        token: stdout.trim(),
      })
    },

    async remove() {
      await product.stop('SIGKILL')
      folder.remove()
    },
  }
  return product
}
