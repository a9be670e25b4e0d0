const MOST_SHOWN = 20

export interface Problem {
  /** Where the import is of several files. */
  file?: string
  line?: number
  message: string
}

/** `line 3`, or `about.md, line 3`. */
export const placeText = ({file, line}: Omit<Problem, 'message'>) =>
  [file, line && `line ${line}`].filter(Boolean).join(', ')

export const problemText = (problem: Problem) =>
  [problem.file ? placeText(problem) : placeText(problem).replace('line', 'Line'), problem.message]
    .filter(Boolean)
    .join(': ')

/** A fault after which the rest of a file cannot be read. */
export class Unreadable extends Error {
  readonly line: number

  constructor(line: number, message: string) {
    super(message)
    this.line = line
  }
}

/** Thrown before anything is written. */
export class Refusal extends Error {
  constructor(file: string, problems: Problem[], advice?: string) {
    const lines = problems
      .toSorted(
        (a, b) => (a.file ?? '').localeCompare(b.file ?? '') || (a.line ?? 0) - (b.line ?? 0),
      )
      .slice(0, MOST_SHOWN)
      .map((problem) => `  ${problemText(problem)}`)
    if (problems.length > MOST_SHOWN) lines.push(`  and ${problems.length - MOST_SHOWN} more`)
    if (advice) lines.push(advice)
    super([`${file} cannot be imported. Nothing was written.`, ...lines].join('\n'))
  }
}
