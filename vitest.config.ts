import {availableParallelism} from 'node:os'
import {defineConfig} from 'vitest/config'

const studio = 'tests/browser/studio/*.test.ts'
const needsBuild = [
  'tests/access/**/*.test.ts',
  'tests/browser/**/*.test.ts',
  'tests/cli/**/*.test.ts',
]

// Tests wait more than they compute, so no core is set aside, as Vitest would by itself.
const maxWorkers = Math.min(availableParallelism(), 8)

const built = {
  globalSetup: 'tests/support/provide-browser.ts',
  testTimeout: 240_000,
  hookTimeout: 120_000,
  expect: {poll: {timeout: 30_000, interval: 100}},
}

export default defineConfig({
  test: {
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
