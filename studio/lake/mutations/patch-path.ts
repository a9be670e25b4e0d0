import {z} from 'zod'

const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g

function isWellFormed(path: string): boolean {
  let depth = 0
  for (const character of path.replace(QUOTED, 'q')) {
    if (character === '[') depth++
    else if (character === ']') depth--
    else if (depth === 0 && !/[\w.$@*]/.test(character)) return false
    if (depth < 0) return false
  }
  return depth === 0 && !path.includes('__proto__')
}

/** The mutator reads as much of a path as it understands, and would patch some other field. */
export const patchPath = z
  .string()
  .min(1)
  .max(2000, {abort: true})
  .refine(isWellFormed, 'Not a valid path')
