import {mkdirSync, writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {expect, onTestFinished, test} from 'vitest'
import {prepareProject} from '../../web/build/project/prepare-project.ts'
import {tempFolder} from '../support/temp-folder.ts'

function install(folder, name, version) {
  mkdirSync(join(folder, 'node_modules', name), {recursive: true})
  writeFileSync(join(folder, 'node_modules', name, 'package.json'), JSON.stringify({version}))
}

test('a second copy of React stops a start with the command that mends it, and never a backup', () => {
  const temp = tempFolder()
  onTestFinished(() => temp.remove())
  const home = join(temp.path, 'node_modules/pagewright')
  writeFileSync(join(temp.path, 'pagewright.config.ts'), '')
  install(temp.path, 'react', '19.2.9')
  install(temp.path, 'styled-components', '6.7.0')
  install(home, 'react', '19.3.1')
  expect(() => prepareProject(temp.path, home, ['start'])).toThrow(
    /has react 19\.2\.9, .* Run: npm install --save-exact react@19\.3\.1 && npm dedupe$/,
  )
  expect(prepareProject(temp.path, home, ['backup', 'site.tar'])).toBeUndefined()
})
