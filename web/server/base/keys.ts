import {createHmac, randomBytes} from 'node:crypto'

/** The same for the same parts, and no clue to them for anyone without the secret. */
export const keyFor = (secret: string, ...parts: unknown[]) =>
  createHmac('sha256', secret).update(JSON.stringify(parts)).digest('hex').slice(0, 32)

export const newToken = () => randomBytes(20).toString('hex')
