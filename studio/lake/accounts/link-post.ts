import type {Logger} from 'pino'
import {RateLimiterMemory} from 'rate-limiter-flexible'
import {limits} from '../limits.ts'
import {countAttempt, limitOf} from './attempts.ts'
import type {User, Users} from './users.ts'

/** A link that sets a password, and who is to get it. The store has no mail of its own. */
export interface LinkMail {
  occasion: 'invited' | 'reset' | 'forgotten'
  name: string
  email: string
  link: string
}

export type SendLink = (mail: LinkMail) => Promise<void>

/** What became of a link's mail. Empty where there is no mail server. */
export interface Posted {
  mailed?: boolean
  mailProblem?: string
}

/** Mails the links that set a password, once the server has given it a way to. */
export class LinkPost {
  readonly #users: Users
  readonly #linkFor: (userId: string, lifeMs: number) => string
  readonly #log: Logger
  readonly #byAddress = limitOf(10)
  readonly #byPerson = new RateLimiterMemory({points: 3, duration: 3600})
  #send: SendLink | undefined

  constructor(users: Users, linkFor: (userId: string, lifeMs: number) => string, log: Logger) {
    this.#users = users
    this.#linkFor = linkFor
    this.#log = log
  }

  get isOpen(): boolean {
    return Boolean(this.#send)
  }

  sendWith(send: SendLink): void {
    this.#send = send
  }

  async post(occasion: LinkMail['occasion'], {name, email}: User, link: string): Promise<Posted> {
    if (!this.#send) return {}
    try {
      await this.#send({occasion, name, email, link})
      return {mailed: true}
    } catch (error) {
      return {mailed: false, mailProblem: error instanceof Error ? error.message : String(error)}
    }
  }

  /** Returns before it looks for the account, so that not even its speed tells whether there is one. */
  async forgotten(email: string, address: string): Promise<void> {
    await countAttempt([[this.#byAddress, address]])
    setTimeout(() => {
      this.#remind(email).catch((error: unknown) =>
        this.#log.error({err: error}, 'A link for a forgotten password was not sent'),
      )
    })
  }

  /** A stranger may be asking, so the password, the logins and earlier links all stay. */
  async #remind(email: string): Promise<void> {
    const user = this.#users.find(email)
    if (!user) return
    const {consumedPoints} = await this.#byPerson.penalty(user.id)
    if (consumedPoints > this.#byPerson.points) return
    const link = this.#linkFor(user.id, limits.forgottenLinkMs)
    const {mailProblem} = await this.post('forgotten', user, link)
    if (mailProblem) throw new Error(mailProblem)
  }
}
