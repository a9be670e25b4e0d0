import {expect, test} from 'vitest'
import {defineConfig} from '../../api.ts'
import {STARTER_NAMES} from '../../seed/starters/names.ts'
import {checkConfig} from '../../web/server/app/check-config.ts'
import {events, upcoming} from './events.tsx'

const WOFF = 'data:font/woff;base64,d09GRgABAAA='
const TITLE = {name: 'title', type: 'string'}
const component = () => null

// The build notes the file.
const section = (name, fields = [TITLE], rest = {}) => ({
  file: `sections/${name}.tsx`,
  definition: {name, type: 'object', fields},
  component,
  ...rest,
})
const collection = (rest, fields = [TITLE]) => ({
  file: 'things.tsx',
  definition: {name: 'thing', type: 'document', fields},
  plural: 'Things',
  ...rest,
})
const routeAt = (path) => ({file: 'server.ts', hooks: {routes: [{path, handle: component}]}})

test('a sound config passes', () => {
  const config = {sections: [upcoming], collections: [events], server: [routeAt('/api/a')]}
  expect(() => checkConfig(defineConfig(config), STARTER_NAMES)).not.toThrow()
})

test.for([
  [{sections: [section('hero')]}, /sections.hero.tsx: .* name of one of Pagewright's sections/],
  [
    {presets: {sea: {title: 'Sea', brandColor: 'blue'}}},
    /`presets.sea.brandColor` must be a colour/,
  ],
  [{presets: {sea: {title: 'Sea', textFont: 'lora'}}}, /`presets.sea.textFont` must be one of fun/],
  [{presets: {sea: {title: 'Sea', radius: 4}}}, /`presets.sea.radius` does not exist/],
  [{presets: [{title: 'Sea'}]}, /`presets` must be an object/],
  [
    {fonts: {lora: {title: 'Lora', css: ['./lora.css']}}},
    /lora.family` must .*lora.css` must .*inline/s,
  ],
  [{sections: [section('post')]}, /sections.post.tsx: .* name of one of Pagewright's types/],
  [
    {sections: [section('thing')], collections: [collection()]},
    /things.tsx: .* sections.thing.tsx/,
  ],
  [{sections: [section('a', [TITLE], {component: undefined})]}, /a.tsx: .*"a" has no component/],
  [{sections: [section('a', [{name: 'tone', type: 'string'}])]}, /a.tsx: .*"tone", which Pagew/],
  [{sections: [section('a', [TITLE, TITLE])]}, /a.tsx: .* two fields named "title"/],
  [{sections: [section('a', [{name: 'b', type: 'strng'}])]}, /a.tsx: .*"strng", which does not/],
  [{sections: [section('a', [TITLE], {icon: 'nothing'})]}, /a.tsx: .* icon "nothing"/],
  [
    {sections: [upcoming.definition]},
    /config.ts: Item 1 of `sections` must come from defineSection/,
  ],
  [
    {collections: [collection({path: '/studio'})]},
    /things.tsx: .* cannot have the path "\/studio"/,
  ],
  [{collections: [collection({path: '/blog/things'})]}, /things.tsx: .* that of "post"/],
  [{collections: [events, collection({path: '/events'})]}, /things.tsx: .* that of "event"/],
  [{collections: [collection({orderBy: 'day'})]}, /things.tsx: .* field "day", which it does not/],
  [{collections: [collection({}, [])]}, /things.tsx: .* named "title" or "name"/],
  [{removeSections: ['heroes']}, /config.ts: There is no section "heroes"/],
  [{removeSections: ['hero'], replaceSections: {hero: component}}, /both replaced and removed/],
  [{section: []}, /config.ts: There is no option "section"/],
  [{starter: 'shop'}, /config.ts: `starter` must be one of agency, atelier, blank/],
  [{css: ['./site.css']}, /config.ts: `css` takes the text/],
  [
    {frameHosts: ["https://a.example; script-src 'unsafe-inline'"]},
    /config.ts: .* in `frameHosts`/,
  ],
  [
    {fonts: {thai: {print: {regular: '/_assets/thai.woff', bold: '/_assets/thai.woff'}}}},
    /config.ts: `fonts.thai.print` must be .* imported with \?inline\.$/,
  ],
  [
    {fonts: {thai: {print: {regular: WOFF, bold: 'data:font/woff;base64,PGh0bWw+'}}}},
    /config.ts: `fonts.thai.print` must be .* a .woff, .ttf or .otf file/,
  ],
  [
    {
      fonts: {thai: {print: {regular: WOFF, bold: WOFF}}},
      presets: {a: {title: 'A', textFont: 'thai'}},
    },
    /mistakes.\n.*config.ts: `presets.a.textFont` must be one of/,
  ],
  [{cards: {post: component}}, /config.ts: `cards.post` must come from defineCard/],
  [{server: [{onLead: component}]}, /config.ts: Each of `server` must come from defineServer/],
  [{server: [routeAt('/lake/mine')]}, /server.ts: The route GET \/lake\/mine is under \/lake/],
  [{server: [routeAt('/:any')]}, /server.ts: .* it would hide pages/],
  [{plugins: [() => undefined]}, /config.ts: Plugin 1 must be a function that returns a config/],
])('a mistake is named with its file (%#)', ([config, message]) => {
  expect(() => checkConfig(defineConfig(config), STARTER_NAMES)).toThrow(message)
})

test('plugins change the config in their order', () => {
  const adding = (text) => (config) => ({...config, css: [...config.css, text]})
  expect(defineConfig({css: ['a'], plugins: [adding('b'), adding('c')]})).toEqual({
    css: ['a', 'b', 'c'],
  })
})
