import type {Entry} from './read-file.ts'

/** Each document after those that it refers to. Only in a circle of references can one come early. */
export function inWriteOrder(entries: Entry[]): Entry[] {
  const unseen = new Map(entries.map((entry) => [entry.id, entry]))
  const ordered: Entry[] = []
  // A chain of references may be longer than the call stack is deep.
  const trail: {entry: Entry; targets: Iterator<string, undefined>}[] = []

  function enter(id: string) {
    const entry = unseen.get(id)
    unseen.delete(id)
    if (entry) trail.push({entry, targets: entry.strongReferences.values()})
  }

  for (const {id} of entries) {
    enter(id)
    for (let step = trail.at(-1); step; step = trail.at(-1)) {
      const {done, value} = step.targets.next()
      if (done) {
        ordered.push(step.entry)
        trail.pop()
      } else {
        enter(value)
      }
    }
  }
  return ordered
}
