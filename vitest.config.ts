import {availableParallelism} from 'node:os'
import {defineConfig} from 'vitest/config'
import {BaseSequencer, type TestSpecification} from 'vitest/node'

const studio = 'tests/studio/app/journeys/*.test.ts'
const needsBuild = [studio, 'tests/web/browser/**/*.test.ts', 'tests/cli/**/*.test.ts']

// Tests wait more than they compute, so no core is set aside, as Vitest would by itself.
const maxWorkers = Math.min(availableParallelism(), 8)

const built = {
  globalSetup: ['tests/support/provide-browser.ts', 'tests/support/seed-once.ts'],
  testTimeout: 240_000,
  hookTimeout: 120_000,
  expect: {poll: {timeout: 30_000, interval: 100}},
}

const isLongest = ({moduleId}: TestSpecification) => moduleId.endsWith('/browser/pages.test.ts')

/** Vitest takes a small file for a quick one, and would leave the longest to run alone at the end. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const sorted = await super.sort(files)
    return sorted.toSorted((a, b) => Number(isLongest(b)) - Number(isLongest(a)))
  }
}

export default defineConfig({
  test: {
    sequence: {sequencer: LongestFirst},
    projects: [
      {
        test: {
          name: 'source',
          include: ['tests/**/*.test.{ts,tsx}'],
          exclude: [...needsBuild, 'tests/installs/**'],
          maxWorkers,
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        test: {
          ...built,
          name: 'built',
          include: needsBuild,
          exclude: [studio],
          maxWorkers,
          sequence: {groupOrder: 1},
        },
      },
      {
        test: {
          ...built,
          name: 'studio',
          include: [studio],
          // A Studio tab keeps a core busy, and its server needs another.
          maxWorkers: Math.ceil(maxWorkers / 2),
          sequence: {groupOrder: 2},
        },
      },
    ],
  },
})
