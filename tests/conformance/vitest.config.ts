import {defineConfig} from 'vitest/config'
import {islandsPlugin} from '../../web/build/islands-plugin.ts'

// Apart from `npm test`, since these read files that are not part of the project.
export default defineConfig({
  plugins: [islandsPlugin()],
  test: {
    include: ['tests/conformance/*.conformance.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
