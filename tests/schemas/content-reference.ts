import {SINGLETON_IDS} from '../../schemas/rules/ids.ts'
import {sectionBase} from '../../schemas/sections/define-section.ts'
import {choicesOf, isRequired, objectTypes, targetsOf} from '../../schemas/values/shape.ts'

/** What a component gets, where that is not what is stored. */
const ARRIVES_AS = {
  image: '`{url, width, height, alt}`, for `<Image>`',
  file: '`{href}`',
  reference: 'the published document, with its `href` if it has a page',
  icon: 'a shape, for `<Icon>`',
  siteLink: '`{label, href}`, or not at all if its target is gone',
  pageList: 'the pages of that kind',
  menuPageList: 'the pages of that kind that menus list',
  testimonialList: 'the chosen testimonials, or all',
  teamList: 'the chosen team members, or all',
  caseStudyList: 'case studies, for `<Cards>`',
  entryList: '`{entries, tabs, page, pages}`, for the address that was asked for',
  portfolioList: '`{shown, tabs}`, for the address that was asked for',
  postList: 'the latest posts, for `<Cards>`',
  postSearch: "one page of the blog's list",
  simpleText: 'Portable Text, for `<RichText>`',
  blockContent: 'Portable Text with pictures, tables and code, for `<RichText>` or `<Story>`',
  videoClip: '`{source, ratio, title, poster, caption}`, or not at all if it cannot be played',
  embedAddress:
    '`{frameSrc, href, service, kind, height}`, or not at all if its host is not allowed',
  formSetup: 'what staff have set under Forms and mail, and under Booking',
}

const STORED_AS = {
  icon: "an icon's name",
  pageKind: 'the code of a kind of page',
  projectCategory: 'the code of a project category',
  collectionName: "a collection's type",
  portfolioList: 'nothing',
  postSearch: 'nothing',
  formSetup: 'nothing',
}

const code = (text) => `\`${text}\``

function typeOf(shape) {
  const [choices, targets] = [choicesOf(shape), targetsOf(shape)]
  if (shape.type === 'array') return `list of ${[...new Set(shape.of.map(typeOf))].join(' or ')}`
  if (shape.type === 'reference') return `reference to ${targets.map(code).join(', ')}`
  return choices.length > 0 ? choices.map(code).join(', ') : shape.type
}

function linesOf({fields = [], of = []}, depth = 0) {
  const indent = '  '.repeat(depth)
  return [
    ...fields.flatMap((field) => [
      `${indent}- ${code(field.name)} (${typeOf(field)}${isRequired(field) ? '; required' : ''})${field.title ? `: ${field.title}` : ''}`,
      ...linesOf(field, depth + 1),
    ]),
    ...of.flatMap((member) =>
      of.length > 1 && member.fields
        ? [
            `${indent}- An item whose ${code('_type')} is ${code(member.name ?? member.type)}`,
            ...linesOf(member, depth + 1),
          ]
        : linesOf(member, depth),
    ),
  ]
}

const entryOf = (definition, ...notes) => [
  `### ${code(definition.name)}${definition.title ? `: ${definition.title}` : ''}`,
  [definition.description, ...notes].filter(Boolean).join(' '),
  linesOf(definition).join('\n'),
]

function fieldTypeOf(definition) {
  const arrival = ARRIVES_AS[definition.name]
  const stored = `Stored as: ${STORED_AS[definition.name] ?? typeOf(definition)}.`
  return entryOf({...definition, description: stored}, arrival && `It arrives as ${arrival}.`)
}

export function contentReference({documentTypes, sections, prefixes, schemaTypes}) {
  const documents = [...documentTypes.values()].flatMap((definition) => {
    const [id, prefix] = [SINGLETON_IDS[definition.name], prefixes.get(definition.name)]
    return entryOf(
      definition,
      id && `There is one, with the id ${code(id)}.`,
      prefix && `Its page is at ${code(`${prefix}/SLUG`)}, unless staff move it.`,
    )
  })
  const blocks = [
    '# Content reference',
    'The stored shape of all content, for queries, imports and your own sections. Each field is given with\nits label in the Studio. `npm test -- content-reference --update` writes this page from the definitions.',
    '## Documents',
    ...documents,
    '## Sections',
    'Every section also has these fields:',
    linesOf(sectionBase).join('\n'),
    ...[...sections.values()].flatMap(({definition}) => entryOf(definition)),
    '## Field types',
    "A definition can use Sanity's own types and those below. Of Sanity's, these change on the way to a component:",
    ['image', 'file', 'reference'].map((name) => `- ${code(name)}: ${ARRIVES_AS[name]}`).join('\n'),
    ...objectTypes.flatMap(({name}) => fieldTypeOf(schemaTypes.find((each) => each.name === name))),
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}
