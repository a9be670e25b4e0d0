import {writeFile} from 'node:fs/promises'
import {join} from 'node:path'
import {promisify} from 'node:util'
import {brotliCompress, constants, gzip} from 'node:zlib'
import react from '@vitejs/plugin-react'
import {defineConfig, mergeConfig, type Plugin, type UserConfig} from 'vite'
import manifest from './package.json' with {type: 'json'}
import {CHUNKS} from './web/build/chunks.ts'
import {ENTRIES} from './web/build/entries.ts'
import {islandsPlugin} from './web/build/islands-plugin.ts'
import {listInputs} from './web/build/list-inputs.ts'
import {pageScriptPlugin} from './web/build/page-script-plugin.ts'
import {projectConfig} from './web/build/project/project-config.ts'

/** Writes a .br and a .gz beside each text file, so the server never compresses one. */
function precompress(quality: number): Plugin {
  return {
    name: 'precompress',
    async writeBundle({dir = '.'}, bundle) {
      const params = {[constants.BROTLI_PARAM_QUALITY]: quality}
      const files = Object.values(bundle).filter(({fileName}) => /\.(js|css|svg)$/.test(fileName))
      await Promise.all(
        files.map(async (file) => {
          const source = file.type === 'chunk' ? file.code : file.source
          const path = join(dir, file.fileName)
          await writeFile(`${path}.br`, await promisify(brotliCompress)(source, {params}))
          await writeFile(`${path}.gz`, await promisify(gzip)(source))
        }),
      )
    },
  }
}

// Server and browser must derive the same class names, or hydration silently loses its styles.
const oxc = {plugins: {styledComponents: {ssr: true, minify: true, pure: true, displayName: false}}}

const css: UserConfig['css'] = {
  postcss: {
    plugins: [
      {
        // Sanity's stylesheet loads its font from Sanity's host.
        postcssPlugin: 'drop-remote-fonts',
        AtRule: {
          'font-face': (rule) => {
            if (/https?:/.test(rule.toString())) rule.remove()
          },
        },
      },
    ],
  },
}

// For older targets the minifier rewrites light-dark(), and tones stop following the scheme.
const cssTarget = ['chrome123', 'safari18', 'firefox128']

// The package ships other people's code in its bundles, and so must ship their licences.
const license = {fileName: 'licenses.md'}

// Three builds, not one with three inputs: shared chunks would pull the Studio into the site.
const targets: Record<string, UserConfig> = {
  site: {
    base: '/_assets/',
    oxc,
    plugins: [react(), pageScriptPlugin(), precompress(11)],
    build: {
      outDir: 'dist/site',
      assetsDir: '',
      assetsInlineLimit: 0,
      cssTarget,
      manifest: 'manifest.json',
      license,
      // Only the preview's overlay is this large. A test holds what visitors load to its budget.
      chunkSizeWarningLimit: 1500,
      modulePreload: {polyfill: false},
      rolldownOptions: {
        input: ENTRIES,
        preserveEntrySignatures: 'allow-extension',
        output: {codeSplitting: {groups: CHUNKS}},
      },
    },
  },
  studio: {
    base: '/_studio/',
    plugins: [react(), precompress(5)],
    css,
    build: {
      outDir: 'dist/studio',
      assetsDir: '',
      manifest: 'manifest.json',
      license,
      chunkSizeWarningLimit: 8000,
      reportCompressedSize: false,
      rolldownOptions: {
        input: 'studio/app/main.tsx',
        onLog: (level, log, report) => log.code !== 'MODULE_LEVEL_DIRECTIVE' && report(level, log),
      },
    },
  },
  server: {
    // As for the site, so that a picture or font that a project imports has the same address in both.
    base: '/_assets/',
    oxc,
    plugins: [react()],
    // An installed package has only `dependencies`, so whatever else the server uses is bundled.
    ssr: {noExternal: true, external: [...Object.keys(manifest.dependencies), 'vite']},
    build: {
      outDir: 'dist/server',
      assetsDir: '',
      assetsInlineLimit: 0,
      cssTarget,
      ssr: true,
      sourcemap: true,
      license,
      rolldownOptions: {
        input: [
          'cli.ts',
          'store-thread.ts',
          'web/server/files/files-thread.ts',
          'web/server/calendars/calendar-thread.ts',
          'web/build/project/prepare-project.ts',
        ],
      },
    },
  },
  dev: {oxc, css, plugins: [react()], ssr: {noExternal: ['lucide']}},
}

export default defineConfig(({mode}) => {
  const target = targets[mode]
  if (!target) throw new Error(`--mode must be one of ${Object.keys(targets).join(', ')}`)
  const project = process.env.PAGEWRIGHT_PROJECT
  const own: UserConfig = {
    ...target,
    plugins: [
      islandsPlugin({makesEntries: mode === 'site'}),
      target.plugins,
      listInputs(project ?? '.'),
    ],
    publicDir: false,
    envDir: false,
    logLevel: 'warn',
  }
  return project ? mergeConfig(own, projectConfig(project, mode, manifest.exports)) : own
})
