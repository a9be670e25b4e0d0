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
    destination({fd: 2, sync: true}),
  )
