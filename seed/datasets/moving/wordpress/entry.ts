import {isCalendarDay} from '../../../../schemas/rules/dates.ts'
import type {Scratch} from '../../files/scratch.ts'
import {childrenNamed, fieldOf, type XmlNode} from './read-xml.ts'
import {titleOf} from './titles.ts'

/** The plugins' fields that are read. Others may be huge, and are let go at once. */
const KEPT_META =
  /^(_thumbnail_id|_wp_(old_slug|old_date|attached_file|attachment_image_alt)|footnotes|_yoast_wpseo_(title|metadesc|meta-robots-noindex)|rank_math_(title|description|robots)|_aioseop?_(title|description|noindex)|_seopress_(titles_(title|desc)|robots_index)|_wpml_\w+|_icl_\w+|_?trid|_locale)$/

/** How plugins keep part of a text for members. */
const GATE =
  /\[\/(private|members?(_\w+)?|restrict\w*|protected|hide|membership|access|mepr-\w+|s2if|is_?logged_?in)\]|<!-- wp:premium-content\/subscriber-view/i

/** WordPress writes zeros for a time that is not set. */
function timeOf(text: string, zone = '') {
  const [, day = '', time] = /^(\d{4}-\d\d-\d\d)[ T]([0-2]\d:[0-5]\d:[0-5]\d)/.exec(text) ?? []
  const isReal = isCalendarDay(day) && day > '0001' && !Number.isNaN(Date.parse(`${day}T${time}Z`))
  return isReal ? `${day}T${time}${zone}` : undefined
}

export type Entry = ReturnType<typeof entryOf>

/** What stays in memory of an `<item>`, of whatever type. */
export function entryOf(node: XmlNode, file: string | undefined, scratch: Scratch) {
  const field = (name: string) => fieldOf(node, name)
  const dateOf = (name: string) => timeOf(field(`${name}_gmt`), 'Z') ?? timeOf(field(name))
  const meta = childrenNamed(node, 'wp:postmeta')
    .map((each) => ({key: fieldOf(each, 'wp:meta_key'), value: fieldOf(each, 'wp:meta_value')}))
    .filter(({value}) => value)
  // A copy, since each slice of the file would keep a whole chunk of it in memory.
  const fields = structuredClone({
    place: {file, line: node.line},
    id: field('wp:post_id'),
    type: field('wp:post_type') || 'post',
    status: field('wp:status') || 'publish',
    title: titleOf(field('title')),
    slug: field('wp:post_name'),
    link: field('link'),
    guid: field('guid'),
    url: field('wp:attachment_url'),
    parent: field('wp:post_parent'),
    order: Number(field('wp:menu_order')) || 0,
    creator: field('dc:creator'),
    excerpt: field('excerpt:encoded'),
    date: dateOf('wp:post_date') ?? new Date(field('pubDate')).toJSON() ?? undefined,
    localDate: timeOf(field('wp:post_date')),
    modified: dateOf('wp:post_modified'),
    hasPassword: Boolean(field('wp:post_password')),
    hasGate: GATE.test(field('content:encoded')),
    isSticky: field('wp:is_sticky') === '1',
    comments: childrenNamed(node, 'wp:comment').length,
    terms: childrenNamed(node, 'category').map(({attributes, text}) => ({
      taxonomy: attributes.domain ?? 'category',
      slug: attributes.nicename,
      name: titleOf(text),
    })),
    meta: meta.filter(({key}) => KEPT_META.test(key)),
    ownFields: meta
      .map(({key}) => key)
      .filter((key) => !/^(_|rank_math)/.test(key) && !KEPT_META.test(key)),
    hasBuilder: meta.some(({key}) => /^(_elementor_data|_fl_builder_data|panels_data)$/.test(key)),
  })
  return {...fields, content: scratch.putAside(field('content:encoded'))}
}

export const metaOf = ({meta}: Entry, ...keys: string[]) =>
  keys.flatMap((wanted) => meta.filter(({key}) => key === wanted).map(({value}) => value))

export const termsOf = ({terms}: Entry, ...taxonomies: string[]) =>
  terms.filter(({taxonomy}) => taxonomies.includes(taxonomy))

export const isPublic = ({status, hasPassword}: Entry) => status === 'publish' && !hasPassword
