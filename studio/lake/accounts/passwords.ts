import {randomBytes, scrypt, timingSafeEqual} from 'node:crypto'
import pLimit from 'p-limit'

const COST = {N: 2 ** 15, r: 8, p: 3}
const KEY_BYTES = 32

export class Passwords {
  // scrypt runs in the thread pool, which also reads files and converts images.
  readonly #oneAtATime = pLimit(1)

  #derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
    const options = {...cost, maxmem: 256 * cost.N * cost.r}
    return this.#oneAtATime(
      () =>
        new Promise((resolve, reject) => {
          scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) =>
            error ? reject(error) : resolve(key),
          )
        }),
    )
  }

  async hash(password: string): Promise<string> {
    const salt = randomBytes(16).toString('hex')
    const key = await this.#derive(password, salt, COST)
    return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('hex')].join('$')
  }

  /** Takes as long with no stored hash, so that timing does not tell which addresses have accounts. */
  async verify(password: string, stored: string | undefined): Promise<boolean> {
    const [, N, r, p, salt, key] = stored?.split('$') ?? []
    const cost = key ? {N: Number(N), r: Number(r), p: Number(p)} : COST
    const derived = await this.#derive(password, salt ?? '', cost)
    return key !== undefined && timingSafeEqual(derived, Buffer.from(key, 'hex'))
  }
}
