import {defineArrayMember, defineField, defineType, type Rule} from '@sanity/types'
import {choices} from '../fields/choices.ts'
import {checked, required, textThat} from '../fields/validation.ts'
import {API} from '../rules/api.ts'
import {SINGLETON_IDS} from '../rules/ids.ts'
import {
  FORMAT_1_CATEGORIES,
  FORMAT_1_KINDS,
  GENERAL,
  IN_USE_QUERY,
  LEGAL,
  offered,
  type InUse,
} from '../rules/kinds.ts'
import {addressPart, pathProblem, slugProblem} from '../rules/paths.ts'
import {listAt, stringAt} from '../rules/records.ts'
import {romanise} from '../rules/romanise.ts'

const RAW = {perspective: 'raw'} as const

const titleField = (description: string) =>
  defineField({
    name: 'title',
    title: 'Name',
    type: 'string',
    description,
    validation: required('Write the name.'),
  })

const codeField = defineField({
  name: 'code',
  title: 'Code',
  type: 'slug',
  description: 'What documents store. Keep it when you change the name.',
  options: {
    source: (_document, {parent}) => stringAt(parent, 'title') ?? '',
    slugify: (title) => romanise(title).then(addressPart),
    isUnique: () => true,
  },
  validation: required('Press Generate.', (code) => slugProblem(stringAt(code, 'current') ?? '/')),
})

const codesIn = (list: unknown) =>
  listAt(list).flatMap((each) => stringAt(each, 'code', 'current') ?? [])

/** No code is there twice, and none goes while a document holds it. */
const keepsCodes =
  (list: string, use: keyof InUse, holders: string, taken: string[]) => (rule: Rule) =>
    rule.custom(async (value, {getClient}) => {
      const codes = [...taken, ...codesIn(value)]
      const twice = codes.find((code, index) => codes.indexOf(code) < index)
      if (twice) return `The code “${twice}” is taken. Choose another.`
      const client = getClient(API)
      const published = await client.fetch<unknown>(
        `*[_id == "${SINGLETON_IDS.siteStructure}"][0].${list}`,
        {},
        RAW,
      )
      const gone = codesIn(published).filter((code) => !codes.includes(code))
      const inUse = gone.length > 0 ? (await client.fetch<InUse>(IN_USE_QUERY, {}, RAW))[use] : []
      const held = gone.find((code) => inUse.includes(code))
      return held ? `Some ${holders} still have “${held}”. Change those first.` : true
    })

const pageKinds = defineField({
  name: 'pageKinds',
  title: 'Kinds of page',
  type: 'array',
  options: {collapseItemsAfter: false},
  description:
    'Besides General and Legal. A menu or a Cards section can list every page of a kind.',
  of: [
    defineArrayMember({
      name: 'kind',
      title: 'Kind',
      type: 'object',
      fields: [
        titleField('For one page, such as Course.'),
        defineField({
          name: 'plural',
          title: 'Name for several',
          type: 'string',
          description: 'Such as Courses. Empty: the name.',
        }),
        codeField,
        defineField({
          name: 'folder',
          title: 'Suggested start of the address',
          type: 'string',
          description: 'Such as /courses. Used when an address is generated.',
          validation: checked(
            textThat(
              (path) => path !== '/' && !pathProblem(path),
              'Write a path such as /courses.',
            ),
          ),
        }),
        defineField({
          name: 'describes',
          title: 'What search engines are told',
          type: 'string',
          description: 'Empty: that it is an ordinary page.',
          options: {
            list: choices(
              {value: 'service', title: 'Each page is about something that you offer'},
              {value: 'audience', title: 'Each page is for a group of customers'},
            ),
          },
        }),
      ],
      preview: {select: {title: 'title', subtitle: 'folder'}},
    }),
  ],
})

const projectCategories = defineField({
  name: 'projectCategories',
  title: 'Project categories',
  type: 'array',
  options: {collapseItemsAfter: false},
  description: "The portfolio's tabs, in this order. One with no case study is not shown.",
  of: [
    defineArrayMember({
      name: 'tab',
      title: 'Category',
      type: 'object',
      fields: [titleField('Shown on its tab.'), codeField],
      preview: {select: {title: 'title', subtitle: 'code.current'}},
    }),
  ],
})

/** Kinds or categories as this document stores them. */
export const storedChoices = (_type: string, list: {value: string}[]) =>
  list.map(({value, ...words}) => ({
    _key: value,
    _type,
    ...words,
    code: {_type: 'slug', current: value},
  }))

export interface Listed {
  type: string
  plural: string
  prefix: string
}

export const siteStructure = (listed: Listed[]) =>
  defineType({
    name: 'siteStructure',
    title: 'Kinds and addresses',
    type: 'document',
    fields: [
      defineField({
        name: 'listPages',
        title: 'List pages',
        type: 'object',
        description:
          'Documents are found under the address of the page that lists them. Change that address and they follow, with redirects.',
        options: {collapsible: false},
        fields: listed.map(({type, plural, prefix}) =>
          defineField({
            name: type,
            title: plural,
            type: 'reference',
            weak: true,
            to: [{type: 'page'}],
            options: {disableNew: true},
            description: `Empty, or not published: they are under ${prefix}.`,
          }),
        ),
      }),
      {
        ...pageKinds,
        validation: keepsCodes('pageKinds', 'kinds', 'pages', [GENERAL.value, LEGAL.value]),
      },
      {
        ...projectCategories,
        validation: keepsCodes('projectCategories', 'categories', 'case studies', []),
      },
    ],
    // For a dataset that has no such document: the lists start as what its content holds.
    async initialValue(_params, {getClient}) {
      const {kinds, categories} = await getClient(API).fetch<InUse>(IN_USE_QUERY, {}, RAW)
      return {
        pageKinds: storedChoices('kind', offered(FORMAT_1_KINDS, kinds)),
        projectCategories: storedChoices('tab', offered(FORMAT_1_CATEGORIES, categories)),
      }
    },
    preview: {prepare: () => ({title: 'Kinds and addresses'})},
  })
