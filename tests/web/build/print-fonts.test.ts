import {build} from 'vite'
import {expect, test} from 'vitest'
import {leaveOutPrintFonts} from '../../../web/build/project/print-fonts.ts'

const FONT = '@fontsource/noto-sans-thai/files/noto-sans-thai-thai-400-normal.woff?inline'

async function bundleFor(ssr) {
  const config = {
    name: 'config',
    resolveId: (id) => (id === 'config' ? id : undefined),
    load: (id) => (id === 'config' ? `import font from '${FONT}'\nconsole.log(font)` : undefined),
  }
  const {output} = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [config, leaveOutPrintFonts],
    build: {ssr, write: false, rolldownOptions: {input: 'config'}},
  })
  return output[0].code
}

test("a config's print fonts reach the server, and no browser", async () => {
  expect(await bundleFor(true)).toContain('data:font/woff;base64,d09GR')
  expect(await bundleFor(false)).not.toContain('base64')
})
