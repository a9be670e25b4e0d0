import {destination, pino, stdTimeFunctions} from 'pino'

/** JSON lines on stderr: stdout is for what a command prints. */
export const createLog = (level: string) =>
  pino(
    {
      level,
      base: undefined,
      timestamp: stdTimeFunctions.isoTime,
      formatters: {level: (name) => ({level: name})},
    },
    // A log on a full disk loses lines, and does not stop the site.
    destination({fd: 2, sync: true, maxLength: 1_000_000}).on('error', () => undefined),
  )
