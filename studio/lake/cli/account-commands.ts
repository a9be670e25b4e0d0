import {text} from 'node:stream/consumers'
import {Option, type Command} from 'commander'
import {roles} from '../accounts/roles.ts'
import type {Token} from '../accounts/tokens.ts'
import type {User} from '../accounts/users.ts'
import type {LakeConnection} from './connect.ts'
import {type Posted} from '../accounts/link-post.ts'

type Invited = User & Posted & {link?: string}
type PasswordOption = {passwordStdin?: boolean}

const roleOption = () =>
  new Option('--role <role>', 'what it may do').choices(roles).makeOptionMandatory()
const passwordOption = () =>
  new Option('--password-stdin', 'read the password from standard input, and print no link')
const print = (line: string) => void process.stdout.write(`${line}\n`)

async function passwordFrom({passwordStdin}: PasswordOption): Promise<string | undefined> {
  return passwordStdin ? (await text(process.stdin)).replace(/\r?\n$/, '') : undefined
}

function printTable(rows: string[][], whenEmpty: string): void {
  if (rows.length === 0) print(whenEmpty)
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0))
  for (const row of rows)
    print(
      row
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join('  ')
        .trimEnd(),
    )
}

function printOutcome(outcome: string, {link, mailed, mailProblem}: Invited): void {
  if (!link) return print(outcome)
  if (mailProblem) process.stderr.write(`The link was not mailed. ${mailProblem}\n`)
  const which = mailed ? 'This link, which was mailed to them,' : 'This link'
  print(`${outcome} ${which} sets the password. It works once, within three days:\n${link}`)
}

export function addAccountCommands(program: Command, connect: () => Promise<LakeConnection>): void {
  async function call<T>(method: string, path: string[], body?: object): Promise<T> {
    const connection = await connect()
    try {
      const url = `/accounts/${path.map(encodeURIComponent).join('/')}`
      return await connection.client.request<T>({method, url, body})
    } finally {
      await connection.close()
    }
  }

  const user = program.command('user').description('Manage who can sign in to the Studio')
  user
    .command('add <email>')
    .description('Add a person, and print a link with which they set their password')
    .addOption(roleOption())
    .option('--name <name>', 'the name shown in the Studio')
    .addOption(passwordOption())
    .action(async (email: string, options: PasswordOption & {role: string; name?: string}) => {
      const body = {
        email,
        role: options.role,
        name: options.name,
        password: await passwordFrom(options),
      }
      const added = await call<Invited>('POST', ['users'], body)
      printOutcome(`Added ${added.email} as ${added.role}.`, added)
    })
  user
    .command('list')
    .description('List people and their roles')
    .action(async () => {
      const users = await call<User[]>('GET', ['users'])
      const rows = users.map((each) => [
        each.email,
        each.role,
        each.name,
        each.hasPassword ? '' : '(no password yet)',
      ])
      printTable(rows, 'There are no users.')
    })
  user
    .command('remove <email>')
    .description('Remove a person, and sign them out everywhere')
    .action(async (email: string) => {
      await call('DELETE', ['users', email])
      print(`Removed ${email}.`)
    })
  user
    .command('reset <email>')
    .description(
      "End a person's password and logins, and print a link with which they set a new one",
    )
    .addOption(passwordOption())
    .action(async (email: string, options: PasswordOption) => {
      const reset = await call<Invited>('POST', ['users', email, 'reset'], {
        password: await passwordFrom(options),
      })
      printOutcome(`Reset the password of ${reset.email}.`, reset)
    })

  const token = program.command('token').description('Manage API tokens')
  token
    .command('add <name>')
    .description('Create a token and print it, this once')
    .addOption(roleOption())
    .action(async (name: string, {role}: {role: string}) => {
      print((await call<{token: string}>('POST', ['tokens'], {name, role})).token)
    })
  token
    .command('list')
    .description("List the tokens' names and roles")
    .action(async () => {
      const tokens = await call<Token[]>('GET', ['tokens'])
      printTable(
        tokens.map((each) => [each.name, each.role, each.createdAt]),
        'There are no tokens.',
      )
    })
  token
    .command('remove <name>')
    .description('Revoke a token')
    .action(async (name: string) => {
      await call('DELETE', ['tokens', name])
      print(`Removed the token "${name}".`)
    })
}
