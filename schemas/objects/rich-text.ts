import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {altField, captionField, decorativeField} from '../fields/common.ts'
import {linkTargetFields, linkTargetValidation} from '../fields/link-target.ts'
import {required} from '../fields/validation.ts'
import {stringAt} from '../rules/records.ts'

const marks = {
  decorators: [
    {title: 'Bold', value: 'strong'},
    {title: 'Italic', value: 'em'},
    {title: 'Underline', value: 'underline'},
    {title: 'Strike', value: 'strike-through'},
    {title: 'Code', value: 'code'},
  ],
  annotations: [
    {
      name: 'link',
      title: 'Link',
      type: 'object',
      fields: [...linkTargetFields],
      validation: linkTargetValidation,
    },
  ],
}

export const DECORATORS = marks.decorators.map(({value}) => value)

const paragraph = {title: 'Paragraph', value: 'normal'}

/** Paragraphs, lists and links: enough for an answer or a short passage. */
export const simpleText = defineType({
  name: 'simpleText',
  title: 'Text',
  type: 'array',
  of: [defineArrayMember({type: 'block', styles: [paragraph], marks})],
})

/** How an embed appears among the paragraphs: what it says, above what it is. */
const embedPreview = (kind: string, says: string, detail: string) => ({
  select: {says, detail},
  prepare: (value: unknown) => ({
    title: stringAt(value, 'says') ?? kind,
    subtitle: [kind, stringAt(value, 'detail')].filter(Boolean).join(' · '),
  }),
})

/** What can stand between the paragraphs of long text. */
export const embeds = [
  defineArrayMember({
    type: 'image',
    title: 'Picture',
    options: {hotspot: true},
    fields: [altField, decorativeField, captionField],
    preview: {
      select: {caption: 'caption', alt: 'alt', media: 'asset'},
      prepare: ({caption, alt, media}) => ({title: caption || alt || 'Picture', media}),
    },
  }),
  defineArrayMember({type: 'table'}),
  defineArrayMember({type: 'videoClip'}),
  defineArrayMember({
    name: 'note',
    title: 'Note',
    type: 'object',
    fields: [
      defineField({name: 'title', title: 'Title', type: 'string', description: 'Shown in bold.'}),
      defineField({
        name: 'text',
        title: 'Text',
        type: 'text',
        rows: 4,
        description: 'Shown on a coloured plate.',
        validation: required('Write the note.'),
      }),
    ],
    preview: embedPreview('Note', 'text', 'title'),
  }),
  defineArrayMember({
    name: 'code',
    title: 'Code',
    type: 'object',
    fields: [
      defineField({
        name: 'code',
        title: 'Code',
        type: 'text',
        description: 'Shown exactly as typed.',
        validation: required('Paste the code.'),
      }),
      defineField({
        name: 'language',
        title: 'Language',
        type: 'string',
        description: 'Shown above the code.',
      }),
    ],
    preview: embedPreview('Code', 'code', 'language'),
  }),
  defineArrayMember({
    name: 'download',
    title: 'Download',
    type: 'object',
    fields: [
      defineField({
        name: 'label',
        title: 'Label',
        type: 'string',
        description: 'The words on the button.',
        validation: required('Say what the file is.'),
      }),
      defineField({
        name: 'file',
        title: 'File',
        type: 'file',
        description: 'Anyone with its address can download it.',
        validation: required('Upload the file.'),
      }),
    ],
    preview: embedPreview('Download', 'label', 'file.asset.originalFilename'),
  }),
  defineArrayMember({type: 'siteLink', title: 'Call to action'}),
] as const

/** Named as in Sanity's stock blog schema. */
export const blockContent = defineType({
  name: 'blockContent',
  title: 'Text',
  type: 'array',
  of: [
    defineArrayMember({
      type: 'block',
      styles: [
        paragraph,
        {title: 'Heading', value: 'h2'},
        {title: 'Subheading', value: 'h3'},
        {title: 'Small heading', value: 'h4'},
        {title: 'Quote', value: 'blockquote'},
      ],
      marks,
    }),
    ...embeds,
  ],
})
