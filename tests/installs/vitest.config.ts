import {defineConfig} from 'vitest/config'

// These fetch every package and build from nothing, so they are not part of `npm test`.
export default defineConfig({
  test: {
    include: ['tests/installs/*.test.ts'],
    globalSetup: 'tests/support/provide-browser.ts',
    testTimeout: 900_000,
    hookTimeout: 300_000,
    expect: {poll: {timeout: 120_000, interval: 200}},
  },
})
