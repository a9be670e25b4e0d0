import {defineConfig, type OxlintOverride as Override} from 'oxlint'

/**
 * The children of each folder, from the top layer down. A child imports only from the layers below
 * its own, and so nothing from the others in its layer. docs/architecture.md gives the reasons.
 */
const LAYERS: Record<string, string[][]> = {
  '': [
    ['tests'],
    ['cli.ts'],
    ['start.ts'],
    ['installation.ts', 'store-thread.ts', 'no-config.ts'],
    ['api.ts'],
    ['web', 'studio', 'seed'],
    ['schemas'],
  ],
  studio: [['app', 'lake']],
  seed: [['datasets', 'project'], ['starters']],
  web: [['server', 'browser'], ['sections', 'build'], ['ui']],
  'web/server': [
    ['app'],
    [
      'pages',
      'files',
      'inbox',
      'calendars',
      'addresses',
      'schedule',
      'review',
      'statistics',
      'hooks',
      'stores',
    ],
    ['render'],
    ['content'],
    ['base'],
  ],
  'web/server/content': [['view'], ['search'], ['resolve'], ['source']],
  'web/server/inbox': [['forms'], ['outbox', 'uploads', 'retention'], ['mail'], ['records']],
}

interface Pattern {
  regex: string
  message: string
}

const SANITY = {
  regex: '^(sanity|@sanity/(vision|ui))(/|$)',
  message: "The Studio's packages belong in studio/app/.",
}
const CLIENT = {
  regex: '^@sanity/client(/|$)',
  message: "Browser code gets its content from the server's view, never directly.",
}
const REACT = {
  regex: '^(react|react-dom|styled-components)(/|$)',
  message: 'schemas/ is loaded by the server and stays free of React.',
}
const CONTENT_MODEL = {regex: '^(\\.\\./)+schemas/', message: 'The lake knows no content type.'}

/** What a folder may not import besides, nor any folder inside it. */
const BARRED: Record<string, Pattern[]> = {
  schemas: [SANITY, REACT],
  seed: [SANITY],
  'studio/lake': [SANITY, CONTENT_MODEL],
  web: [SANITY],
  'web/browser': [CLIENT],
  'web/sections': [CLIENT],
  'web/ui': [CLIENT],
}

const restrict = (files: string, patterns: Pattern[]): Override => ({
  files: [files],
  rules: {'no-restricted-imports': ['error', {patterns}]},
})

/** An override replaces the ones before it, so each folder repeats those of its parents. */
function overridesIn(parent: string, inherited: Pattern[]): Override[] {
  const layers = LAYERS[parent] ?? []
  // A path may climb higher than it needs to, and come down again through the parents.
  const detour = parent.split('/').reduce((above, name) => name && `(${above}${name}/)?`, '')
  return layers.flatMap((layer, depth) =>
    layer.flatMap((name) => {
      const path = parent ? `${parent}/${name}` : name
      const above = layers.slice(0, depth + 1).flat()
      const barred = above
        .filter((other) => other !== name)
        .map((other) => ({
          regex: `^(\\./)?(\\.\\./)+${detour}${other}(/|$)`,
          message: `${path} is not above ${other}, so it may not import it.`,
        }))
      const patterns = [...inherited, ...barred, ...(BARRED[path] ?? [])]
      return [restrict(`${path}/**`, patterns), ...overridesIn(path, patterns)]
    }),
  )
}

export default defineConfig({
  plugins: ['typescript', 'unicorn', 'oxc', 'import', 'react', 'jsx-a11y', 'vitest'],
  categories: {correctness: 'error'},
  ignorePatterns: ['dist', 'data'],
  rules: {
    eqeqeq: 'error',
    'import/no-cycle': ['error', {ignoreTypes: false}],
    'react/rules-of-hooks': 'error',
    'typescript/no-explicit-any': 'error',
    'typescript/ban-ts-comment': 'error',
    'typescript/no-non-null-assertion': 'error',
    'typescript/no-misused-promises': 'error',
    'unicorn/filename-case': ['error', {case: 'kebabCase'}],
    'vitest/valid-expect': ['error', {maxArgs: 2}],
  },
  overrides: [
    ...overridesIn('', []),
    restrict('{web,studio,seed}/*', [
      {regex: '.', message: 'Put this file in one of the folders here.'},
    ]),
    {
      files: ['tests/**'],
      rules: {'react/rules-of-hooks': 'off', 'vitest/require-mock-type-parameters': 'off'},
    },
  ],
})
