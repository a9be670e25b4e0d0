import {globSync, readFileSync} from 'node:fs'
import {isBuiltin} from 'node:module'
import {parseSync} from 'vite'
import {expect, test} from 'vitest'
import manifest from '../../package.json' with {type: 'json'}
import {BUILD_PACKAGES} from '../../schemas/rules/build-packages.ts'

const moduleAt = (file) => parseSync(file, readFileSync(file, 'utf8')).module
const words = (text) => text.split(/\s+/)

// Projects rely on these. A name may be added, and never removed.
const PROMISED = {
  '.': words(`Config HeaderProps Listed ListedPost Plugin SectionProps SiteFacts StockProps choices
    defineArrayMember defineCard defineCollection defineConfig defineField defineSection defineType
    headingFields imageField island required`),
  './ui': words(`Anchor Block Button Buttons Cards Icon Image Opening PictureCard RichText
    SectionHead Story useLanguage`),
  './server': words('ArrivedLead HookContext defineServer'),
  './studio': words('Studio defineStudio'),
}

test('the package exports what it has promised, and no more', () => {
  const {'./package.json': own, './launcher.js': launcher, ...entries} = manifest.exports
  expect([own, launcher]).toEqual(['./package.json', './launcher.js'])
  const exported = Object.entries(entries).map(([name, {default: file}]) => [
    name,
    moduleAt(file)
      .staticExports.flatMap((each) => each.entries.map(({exportName}) => String(exportName.name)))
      .toSorted(),
  ])
  expect(Object.fromEntries(exported)).toEqual(PROMISED)
})

test('init installs every package that the shipped source imports for its values', () => {
  const imported = globSync(['*.ts', '{schemas,seed,studio,web}/**/*.{ts,tsx}'])
    .filter((file) => !/^(vitest|oxlint|oxfmt)\./.test(file))
    .flatMap((file) => {
      const [code, {staticImports, dynamicImports}] = [readFileSync(file, 'utf8'), moduleAt(file)]
      return [
        ...staticImports
          .filter(({entries}) => entries.length === 0 || entries.some(({isType}) => !isType))
          .map(({moduleRequest}) => moduleRequest.value),
        ...dynamicImports.map(({moduleRequest: {start, end}}) => code.slice(start + 1, end - 1)),
      ]
    })
    .filter((source) => !isBuiltin(source))
    .map((source) => /^(@[^/]+\/)?[^/]+/.exec(source)?.[0])
  const forBuilding = [...new Set(imported)].filter((name) => name in manifest.devDependencies)
  expect(forBuilding).toContain('sanity')
  expect(BUILD_PACKAGES).toEqual(expect.arrayContaining(forBuilding))
  expect(Object.keys(manifest.devDependencies)).toEqual(expect.arrayContaining(BUILD_PACKAGES))
})
