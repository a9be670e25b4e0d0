import {defineConfig} from 'vitest/config'

const needsBuild = [
  'tests/access/**/*.test.ts',
  'tests/browser/**/*.test.ts',
  'tests/cli/**/*.test.ts',
]

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'source',
          include: ['tests/**/*.test.{ts,tsx}'],
          exclude: [...needsBuild, 'tests/installs/**'],
          testTimeout: 30_000,
          hookTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'built',
          include: needsBuild,
          globalSetup: 'tests/support/provide-browser.ts',
          // A Studio tab keeps a core busy, so these run one at a time, after the rest.
          fileParallelism: false,
          sequence: {groupOrder: 1},
          testTimeout: 240_000,
          hookTimeout: 120_000,
          expect: {poll: {timeout: 30_000, interval: 100}},
        },
      },
    ],
  },
})
