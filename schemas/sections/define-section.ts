import {defineField, type ObjectDefinition} from '@sanity/types'
import {choices} from '../fields/choices.ts'
import {sampleField} from '../fields/common.ts'
import {anchorValidation} from '../fields/link-target.ts'
import {timingFields} from '../fields/timing.ts'
import type {IconName} from '../rules/icons.ts'
import {completeObject} from '../values/complete.ts'
import type {Stored} from '../values/infer.ts'

export const SECTION_GROUPS = ['Openings', 'Lists', 'Text', 'Proof', 'Actions'] as const

const fieldset = 'display'

/** The fields that every section has. */
export const sectionBase = {
  type: 'object',
  fields: [
    defineField({
      name: 'tone',
      title: 'Background',
      type: 'string',
      fieldset,
      description: 'Text and buttons change colour to suit.',
      options: {list: choices('plain', 'tinted', 'dark'), layout: 'radio', direction: 'horizontal'},
      initialValue: 'plain',
    }),
    defineField({
      name: 'anchor',
      title: 'Anchor',
      type: 'string',
      fieldset,
      description: 'A name that links can jump to, such as use-cases.',
      validation: anchorValidation,
    }),
    defineField({
      name: 'hidden',
      title: 'Hide this section',
      type: 'boolean',
      fieldset,
      description: 'It stays here, and is not sent to visitors.',
      initialValue: false,
    }),
    ...timingFields('startsAt', 'endsAt', {fieldset}),
    {...sampleField, fieldset},
  ],
} as const

export interface SectionDetails<Definition> {
  icon: IconName
  group: (typeof SECTION_GROUPS)[number]
  /** Lists that the section exists to show. While all are empty, it is left out of the page. */
  shows?: (keyof Stored<Definition> & string)[]
  /** What a new section starts as. The tests render it and check it for accessibility. */
  example: Stored<Definition> & Stored<typeof sectionBase>
}

function previewOf(title: string | undefined): ObjectDefinition['preview'] {
  const fields = ['heading', 'highlight', 'hidden', 'startsAt', 'endsAt']
  return {
    select: Object.fromEntries(fields.map((name) => [name, name])),
    prepare: (section) => ({
      title: [section.heading, section.highlight].join(' ').replace(/\s+/g, ' ').trim() || title,
      subtitle: [
        title,
        section.hidden && 'Hidden',
        (section.startsAt || section.endsAt) && 'Scheduled',
      ]
        .filter(Boolean)
        .join(' · '),
    }),
  }
}

/** Makes a section of an object type: adds the shared fields, a preview and a starting value. */
export function defineSection<const Definition extends ObjectDefinition>(
  definition: Definition,
  details: SectionDetails<NoInfer<Definition>>,
) {
  const example = completeObject(definition, details.example)
  const type: ObjectDefinition = {
    preview: previewOf(definition.title),
    ...definition,
    fieldsets: [
      ...(definition.fieldsets ?? []),
      {name: fieldset, title: 'Background, anchor and timing', options: {collapsible: true}},
    ],
    fields: [...definition.fields, ...sectionBase.fields],
    initialValue: example,
  }
  const shows: string[] = details.shows ?? []
  return {definition, type, example, shows, icon: details.icon, group: details.group}
}
