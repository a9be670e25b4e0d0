import {availableParallelism} from 'node:os'
import {defineConfig} from 'vitest/config'
import {BaseSequencer, type TestSpecification} from 'vitest/node'
import {islandsPlugin} from './web/build/islands-plugin.ts'

const SLOWEST_FIRST = ['/journeys/', '/web/browser/', '.tsx', '/cli/', '']

/** Vitest takes a small file for a quick one, and would leave the longest to run alone at the end. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rankOf = ({moduleId}: TestSpecification) =>
      SLOWEST_FIRST.findIndex((part) => moduleId.includes(part))
    return (await super.sort(files)).toSorted((a, b) => rankOf(a) - rankOf(b))
  }
}

const project = (name: string, include: string, environment = 'node') => ({
  plugins: [islandsPlugin()],
  test: {
    name,
    environment,
    include: [include],
    exclude: ['tests/installs/**'],
    // Loading the libraries again for each file would take longer than most files' tests.
    isolate: false,
    // Pages are given the fonts' own rules.
    css: {include: [/@fontsource/]},
    restoreMocks: true,
    // Tests also wait, so no core is set aside, as Vitest would by itself.
    maxWorkers: Math.min(availableParallelism(), 8),
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: {poll: {timeout: 60_000, interval: 200}},
  },
})

export default defineConfig(({mode}) => ({
  test: {
    globalSetup: ['tests/support/provide-browser.ts', 'tests/support/seed-once.ts'],
    sequence: {sequencer: SlowestFirst},
    projects:
      mode === 'sweep'
        ? [project('sweep', 'tests/**/*.sweep.ts')]
        : [project('node', 'tests/**/*.test.ts'), project('dom', 'tests/**/*.test.tsx', 'jsdom')],
  },
}))
