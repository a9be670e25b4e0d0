import {expect, test} from 'vitest'
import {createModel, LATER_SECTIONS} from '../../schemas/model/model.ts'
import {STARTER_NAMES} from '../../seed/starters/names.ts'
import {checkConfig} from '../../web/server/app/check-config.ts'
import {useSite} from '../support/use-site.ts'

const fields = [{name: 'title', type: 'string'}]
const section = (name) => ({
  definition: {name, type: 'object', fields},
  component: ({title}) => `Our own ${title}`,
})
const config = {sections: LATER_SECTIONS.map(section)}
const site = useSite(undefined, {config})

test.each(LATER_SECTIONS)("a project's own %s section takes the place of ours", async (name) => {
  expect(() => checkConfig(config, STARTER_NAMES)).not.toThrow()
  expect(site.content.model.schemaTypes.filter((type) => type.name === name)).toHaveLength(1)
  expect((await site.show({_type: name, title: 'words'})).html).toContain('Our own words')
})

test('so does a collection', () => {
  const collections = [{definition: {name: 'video', type: 'document', fields}, plural: 'Videos'}]
  expect(() => checkConfig({collections}, STARTER_NAMES)).not.toThrow()
  const types = createModel({collections}).schemaTypes.filter(({name}) => name === 'video')
  expect(types.map(({type}) => type)).toEqual(['document'])
})

test('but one name cannot be both added and replaced', () => {
  const both = {...config, replaceSections: {video: section('video')}}
  expect(() => checkConfig(both, STARTER_NAMES)).toThrow('"video" has the name of one of')
})
