import {
  defineArrayMember,
  defineField,
  type SlugIsUniqueValidator,
  type SlugRule,
  type SlugSourceFn,
  type ValidationContext,
} from '@sanity/types'
import {
  isMultilingual,
  LANGUAGE_FIELDS,
  languageOf,
  languagesOf,
  splitPrefix,
  tagOf,
} from '../languages/languages.ts'
import {languageName} from '../languages/names.ts'
import {API} from '../rules/api.ts'
import {HOME_ID, publishedIdOf, SINGLETON_IDS} from '../rules/ids.ts'
import {FORMAT_1_KINDS, GENERAL, LEGAL} from '../rules/kinds.ts'
import {addressPart, canonicalPath, pathProblem, slugProblem} from '../rules/paths.ts'
import {listAt, stringAt} from '../rules/records.ts'
import {romanise} from '../rules/romanise.ts'
import {checked, required, textThat} from './validation.ts'

const KINDS = `*[_id == "${SINGLETON_IDS.siteStructure}"][0].pageKinds`
const KNOWN_KINDS = [GENERAL, LEGAL, ...FORMAT_1_KINDS].map(({value}) => value)

const SETTINGS = `*[_id == "${SINGLETON_IDS.siteSettings}"][0] {languages}`

/**
 * A document never clashes with its own draft, with one in another language, nor with a foreign
 * `page` that is not routed.
 */
const isUnique: SlugIsUniqueValidator = async (slug, {document, getClient, schema}) => {
  const type = document?._type ?? ''
  const {settings, rivals} = await getClient(API).fetch<{
    settings: unknown
    rivals: {_id: string}[]
  }>(
    `{"settings": ${SETTINGS}, "rivals": *[_type == $type && slug.current == $slug
      && (_type != "page" || kind in $kinds || kind in ${KINDS}[].code.current)]
      {_id, _type, ${LANGUAGE_FIELDS.join(', ')}}}`,
    {slug, type, kinds: KNOWN_KINDS},
    {perspective: 'raw'},
  )
  const names = listAt(schema.get(type), 'fields').map((field) => stringAt(field, 'name'))
  const isTranslatable = LANGUAGE_FIELDS.every((name) => names.includes(name))
  const languages = languagesOf(settings, new Set(isTranslatable ? [type] : []))
  return rivals.every(
    (rival) =>
      publishedIdOf(rival._id) === publishedIdOf(document?._id ?? '') ||
      languageOf(rival, languages) !== languageOf(document, languages),
  )
}

async function prefixProblem(path: string, {getClient}: ValidationContext) {
  const {prefix} = splitPrefix(path)
  if (!tagOf(prefix)) return undefined
  const languages = languagesOf(await getClient(API).fetch<unknown>(SETTINGS), new Set())
  return isMultilingual(languages) && languages.offered.includes(prefix)
    ? `Leave out /${prefix}. The site puts it before the address of each page in ${languageName(prefix)}.`
    : undefined
}

function pathValidation(kept: [prefix: string, plural: string][]) {
  async function check(slug: unknown, context: ValidationContext) {
    if (slug === undefined) return 'Give the page an address.'
    const path = stringAt(slug, 'current') ?? ''
    const [prefix, plural] = kept.find(([each]) => path.startsWith(`${each}/`)) ?? []
    if (plural) return `Addresses under ${prefix}/ are kept for ${plural}. Choose another.`
    return pathProblem(path) ?? (await prefixProblem(path, context)) ?? true
  }
  // Marked as `required` marks its rules, which cannot ask the store.
  return Object.assign((rule: SlugRule) => rule.custom(check), {required: true} as const)
}

const suggestPath: SlugSourceFn = async (page, {getClient}) => {
  const named = await getClient(API).fetch<unknown>(`${KINDS}[code.current == $kind][0]`, {
    kind: page.kind ?? '',
  })
  const kind = named ?? FORMAT_1_KINDS.find(({value}) => value === page.kind)
  const slug = addressPart(await romanise(stringAt(page, 'title') ?? ''))
  return `${stringAt(kind, 'folder') ?? ''}/${slug}`
}

/** `kept` names, by prefix, the documents that have the addresses under it. */
export const pathField = (kept: [prefix: string, plural: string][] = []) =>
  defineField({
    name: 'slug',
    title: 'Address',
    type: 'slug',
    description:
      'The whole path after the domain, such as /about/history. The home page is just /.',
    // Moving the home page would leave the site without one.
    readOnly: ({document, value}) =>
      stringAt(value, 'current') === '/' &&
      [publishedIdOf(document?._id ?? ''), document?.translationOf].includes(HOME_ID),
    options: {source: suggestPath, slugify: (path) => path, isUnique},
    validation: pathValidation(kept),
  })

const bareSlug = (slug: unknown) => slugProblem(stringAt(slug, 'current') ?? '/')

export const slugField = (source: string) =>
  defineField({
    name: 'slug',
    title: 'Address',
    type: 'slug',
    description: 'The last part of the address, after that of the page that lists it.',
    options: {source, slugify: (title) => romanise(title).then(addressPart), isUnique},
    validation: required('Give it an address.', bareSlug),
  })

export const optionalSlugField = (source: string) => ({
  ...slugField(source),
  description: 'Fill this in to add a page of its own. It is the last part of the address.',
  validation: checked((slug) => stringAt(slug, 'current') && bareSlug(slug)),
})

export const formerPathsField = defineField({
  name: 'formerPaths',
  title: 'Former addresses',
  type: 'array',
  description:
    'Other paths that lead here, such as those of an old site. Addresses that it has had on this site do so by themselves.',
  of: [
    defineArrayMember({
      type: 'string',
      validation: checked(
        textThat(
          (path) => path !== '/' && path === canonicalPath(path),
          'Write a lower-case path, such as /old-name.',
        ),
      ),
    }),
  ],
})
