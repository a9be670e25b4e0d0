import {createHash, randomBytes} from 'node:crypto'

export const newSecret = () => randomBytes(32).toString('hex')

/** What is stored in place of a secret. With 256 random bits, a fast hash is enough. */
export const hashSecret = (secret: string) => createHash('sha256').update(secret).digest('hex')
