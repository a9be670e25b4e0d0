import {defineArrayMember, defineField, type SlugIsUniqueValidator} from '@sanity/types'
import {HOME_ID, publishedIdOf} from '../rules/ids.ts'
import {
  canonicalPath,
  PAGE_KINDS,
  pathProblem,
  slugify,
  slugProblem,
  suggestPath,
} from '../rules/paths.ts'
import {stringAt} from '../rules/records.ts'
import {romanise} from '../rules/romanise.ts'
import {checked, required, textThat} from './validation.ts'

/** A document never clashes with its own draft, nor with a foreign `page` that is not routed. */
const isUnique: SlugIsUniqueValidator = async (slug, {document, getClient}) => {
  const rivals = await getClient({apiVersion: '2025-04-15'}).fetch<string[]>(
    `*[_type == $type && slug.current == $slug && (_type != "page" || kind in $kinds)]._id`,
    {slug, type: document?._type ?? '', kinds: PAGE_KINDS.map(({value}) => value)},
    {perspective: 'raw'},
  )
  return rivals.every((id) => publishedIdOf(id) === publishedIdOf(document?._id ?? ''))
}

export const pathField = defineField({
  name: 'slug',
  title: 'Address',
  type: 'slug',
  description: 'The whole path after the domain, such as /services/seo. The home page is just /.',
  // Moving the home page would leave the site without one.
  readOnly: ({document, value}) =>
    stringAt(value, 'current') === '/' && publishedIdOf(document?._id ?? '') === HOME_ID,
  options: {
    source: async (page) => suggestPath(await romanise(stringAt(page, 'title') ?? ''), page.kind),
    slugify: (path) => path,
    isUnique,
  },
  validation: required('Give the page an address.', (slug) =>
    pathProblem(stringAt(slug, 'current') ?? ''),
  ),
})

export const slugField = (prefix: string) =>
  defineField({
    name: 'slug',
    title: 'Address',
    type: 'slug',
    description: `The part of the address after ${prefix}/.`,
    options: {source: 'title', slugify: (title) => romanise(title).then(slugify), isUnique},
    validation: required('Give it an address.', (slug) =>
      slugProblem(stringAt(slug, 'current') ?? '/'),
    ),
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
