import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {altField, captionField, decorativeField} from '../fields/common.ts'
import {linkTargetFields, linkTargetProblem} from '../fields/link-target.ts'
import {checked, required} from '../fields/validation.ts'
import {listAt, stringAt, valueAt} from '../rules/records.ts'

/** An import makes links to an old site's uploads. No other link shows these fields. */
const uploadFields = (['file', 'image'] as const).map((type) =>
  defineField({
    name: type,
    title: type === 'file' ? 'File that it opens' : 'Picture that it opens',
    type,
    description: 'A page or an address above takes its place.',
    hidden: ({value}) => !value,
  }),
)

const textLinkValidation = checked((link) =>
  uploadFields.some(({name}) => valueAt(link, name, 'asset')) ? undefined : linkTargetProblem(link),
)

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
      fields: [...linkTargetFields, ...uploadFields],
      validation: textLinkValidation,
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

const picture = defineArrayMember({
  type: 'image',
  title: 'Picture',
  options: {hotspot: true},
  fields: [altField, decorativeField, captionField],
  preview: {
    select: {caption: 'caption', alt: 'alt', media: 'asset'},
    prepare: ({caption, alt, media}) => ({title: caption || alt || 'Picture', media}),
  },
})

/** What can stand between the paragraphs of long text. */
export const embeds = [
  picture,
  defineArrayMember({
    name: 'imageGallery',
    title: 'Gallery',
    type: 'object',
    fields: [
      defineField({
        name: 'images',
        title: 'Pictures',
        type: 'array',
        description: 'Shown side by side, in rows. Drop several files here at once.',
        options: {layout: 'grid'},
        of: [picture],
        validation: required('Add a picture.'),
      }),
    ],
    preview: {
      select: {images: 'images'},
      prepare(value) {
        const {length} = listAt(value, 'images')
        return {title: 'Gallery', subtitle: length === 1 ? '1 picture' : `${length} pictures`}
      },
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
