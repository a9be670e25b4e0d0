import {
  defineArrayMember,
  defineType,
  type DocumentDefinition,
  type SchemaTypeDefinition,
} from '@sanity/types'
import type {Collection} from '../collections/collection.ts'
import {appointment} from '../documents/appointment.ts'
import {author} from '../documents/author.ts'
import {bookingSettings} from '../documents/booking-settings.ts'
import {category} from '../documents/category.ts'
import {formDelivery} from '../documents/form-delivery.ts'
import {formSettings} from '../documents/form-settings.ts'
import {form} from '../documents/form.ts'
import {host} from '../documents/host.ts'
import {inboxSettings} from '../documents/inbox-settings.ts'
import {navigation} from '../documents/navigation.ts'
import {page} from '../documents/page.ts'
import {post} from '../documents/post.ts'
import {redirect} from '../documents/redirect.ts'
import {settingsTranslation} from '../documents/settings-translation.ts'
import {sharedSection} from '../documents/shared-section.ts'
import {siteSettings} from '../documents/site-settings.ts'
import {siteStructure, type Listed} from '../documents/site-structure.ts'
import {testimonial} from '../documents/testimonial.ts'
import {wording} from '../documents/wording.ts'
import {pathField} from '../fields/address.ts'
import {ANY_WITH_A_PAGE} from '../fields/link-target.ts'
import {lookChoicesOf} from '../fields/look.ts'
import {inboxTypes} from '../inbox/documents.ts'
import {canBeTranslated, translationGroup, withLanguage} from '../languages/translations.ts'
import {collectionName} from '../objects/document-lists.ts'
import {embedAddress} from '../objects/embed-address.ts'
import {isRecord, listAt, type UnknownRecord} from '../rules/records.ts'
import {SECTION_GROUPS} from '../sections/define-section.ts'
import {SHARED} from '../sections/registry.ts'
import type {Looks} from '../theme/theme.ts'
import {objectTypes} from '../values/shape.ts'

interface Placed {
  type: SchemaTypeDefinition
  group: string
}

function settingsWith(looks: Looks): DocumentDefinition {
  const lists = lookChoicesOf(looks)
  const fields = siteSettings.fields.map((field) =>
    field.type === 'string' && lists[field.name]
      ? {...field, options: {list: lists[field.name]}}
      : field,
  )
  return {...siteSettings, fields}
}

export function documentTypesOf(collections: Collection[], listed: Listed[], looks: Looks) {
  const kept = listed
    .filter(({type}) => !collections.find(({name}) => name === type)?.pagesAreOptional)
    .map(({prefix, plural}): [string, string] => [prefix, plural.toLowerCase()])
  const fields = page.fields.map((field) =>
    field.name === 'slug' ? {...field, ...pathField(kept)} : field,
  )
  const content: DocumentDefinition[] = [
    {...page, fields},
    post,
    author,
    category,
    ...collections.map(({type}) => type),
    testimonial,
    sharedSection,
    form,
    appointment,
  ]
  const grouped = content.filter(canBeTranslated).map(({name}) => name)
  const all: DocumentDefinition[] = [
    ...content.map((type) => (canBeTranslated(type) ? withLanguage(type) : type)),
    redirect,
    settingsWith(looks),
    withLanguage(navigation),
    siteStructure(listed),
    withLanguage(formSettings),
    bookingSettings,
    host,
    inboxSettings,
    formDelivery,
    settingsTranslation,
    wording,
    translationGroup(grouped),
  ]
  return {all, translatable: new Set(grouped)}
}

function sectionListsOf(sections: Placed[]) {
  const members = sections.map(({type}) => defineArrayMember({type: type.name}))
  const groups = SECTION_GROUPS.map((name) => ({
    name,
    title: name,
    of: sections.filter(({group}) => group === name).map(({type}) => type.name),
  })).filter(({of}) => of.length > 0)
  const shared = defineArrayMember({
    name: SHARED,
    title: 'Shared section',
    type: 'reference',
    to: [{type: 'sharedSection'}],
  })
  return [
    defineType({
      name: 'sections',
      type: 'array',
      of: [...members, shared],
      options: {
        collapseItemsAfter: false,
        insertMenu: {filter: true, groups: [...groups, {name: 'Shared', of: [SHARED]}]},
      },
    }),
    defineType({
      name: 'oneSection',
      type: 'array',
      of: members,
      options: {insertMenu: {filter: true, groups}},
      validation: (rule) => rule.required().length(1).error('A shared section holds one section.'),
    }),
  ]
}

/** A copy of a definition in which each link may lead to any of `to`, if it has an address. */
function linking<Definition>(definition: Definition, to: {type: string}[]): Definition {
  if (!isRecord(definition)) return definition
  const {fields, of, marks, options} = definition
  const within = (list: unknown) => listAt(list).map((each) => linking(each, to))
  const changes: UnknownRecord = {}
  if (fields) changes.fields = within(fields)
  if (of) changes.of = within(of)
  if (isRecord(marks) && marks.annotations)
    changes.marks = {...marks, annotations: within(marks.annotations)}
  if (definition.to === ANY_WITH_A_PAGE) {
    changes.to = to
    changes.options = {...(isRecord(options) && options), filter: 'defined(slug.current)'}
  }
  return {...definition, ...changes}
}

/** The whole content model, as the Studio and validation take it. */
export function schemaTypesOf(
  documentTypes: DocumentDefinition[],
  sections: Placed[],
  collections: Collection[],
  listed: Listed[],
  frameHosts: string[],
): SchemaTypeDefinition[] {
  const list = collections.map(({name, plural}) => ({value: name, title: plural}))
  const to = [...ANY_WITH_A_PAGE, ...listed.map(({type}) => ({type}))]
  const optionsOf = new Map<unknown, object>([
    [collectionName, {list}],
    [embedAddress, {frameHosts}],
  ])
  return [
    ...documentTypes,
    ...inboxTypes,
    ...objectTypes.map((type) =>
      optionsOf.has(type) ? {...type, options: optionsOf.get(type)} : type,
    ),
    ...sections.map(({type}) => type),
    ...sectionListsOf(sections),
  ].map((type) => linking(type, to))
}
