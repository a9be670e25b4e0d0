const MOST_SHOWN = 20

export interface Problem {
  line?: number
  message: string
}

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
      .toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0))
      .slice(0, MOST_SHOWN)
      .map(({line, message}) => `  ${line ? `Line ${line}: ` : ''}${message}`)
    if (problems.length > MOST_SHOWN) lines.push(`  and ${problems.length - MOST_SHOWN} more`)
    if (advice) lines.push(advice)
    super([`${file} cannot be imported. Nothing was written.`, ...lines].join('\n'))
  }
}
