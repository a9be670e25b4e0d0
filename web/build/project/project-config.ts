import {join} from 'node:path'
import {normalizePath, type UserConfig} from 'vite'
import {
  CONFIG_FILE,
  SHARED_PACKAGES,
  SOURCE_FOLDER,
  WORK_FOLDER,
} from '../../../schemas/rules/project-layout.ts'
import {manifestIn} from './manifest.ts'
import {leaveOutPrintFonts} from './print-fonts.ts'
import {keepApart, noteFiles, refuseBareStyles} from './project-plugins.ts'

/** Packages that build on Pagewright. They are compiled with the project, as its own files are. */
function pluginPackagesOf(project: string) {
  const {dependencies, devDependencies} = manifestIn(project)
  return Object.keys({...dependencies, ...devDependencies}).filter(
    (name) =>
      'pagewright' in (manifestIn(join(project, 'node_modules', name)).peerDependencies ?? {}),
  )
}

/** What is added to a target's Vite config when it is built, from a copy of our source, for a project. */
export function projectConfig(
  project: string,
  mode: string,
  exported: Record<string, string | {default: string}>,
): UserConfig {
  const source = normalizePath(join(project, SOURCE_FOLDER))
  const alias = Object.entries(exported).map(([path, file]) => ({
    find: new RegExp(`^pagewright${path.slice(1)}$`),
    replacement: normalizePath(join(source, typeof file === 'string' ? file : file.default)),
  }))
  const packages = ['pagewright', ...pluginPackagesOf(project)]
  return {
    cacheDir: join(project, WORK_FOLDER, 'cache'),
    resolve: {
      alias: [
        ...alias,
        {find: /^#config$/, replacement: normalizePath(join(project, CONFIG_FILE))},
      ],
      // A plugin's package may bring copies of its own.
      dedupe: [...SHARED_PACKAGES, 'sanity'],
    },
    plugins: [
      keepApart(project, mode === 'studio' || mode === 'dev'),
      refuseBareStyles(project, source),
      noteFiles(project),
      leaveOutPrintFonts,
    ],
    ...(mode === 'dev'
      ? {optimizeDeps: {exclude: packages}, ssr: {noExternal: packages}}
      : {build: {outDir: join(project, 'dist', mode), emptyOutDir: true}}),
  }
}
