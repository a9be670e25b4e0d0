import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {choices} from '../fields/choices.ts'
import {readVideoAddress} from '../media/video-address.ts'
import {
  CAPTION_EXTENSIONS,
  isFileOf,
  isUploaded,
  languageNameOf,
  VIDEO_EXTENSIONS,
  acceptOf,
} from '../media/video-files.ts'
import {stringAt, valueAt} from '../rules/records.ts'

function addressProblem(text: string | undefined) {
  const read = readVideoAddress(text ?? '')
  return 'problem' in read ? read.problem : undefined
}

function fileProblem(file: unknown) {
  if (!valueAt(file, 'asset')) return 'Upload the video. If that fails, it may be over 50 MB.'
  if (isFileOf(VIDEO_EXTENSIONS, file)) return undefined
  return 'Not every browser can play this file. Save it as MP4 (H.264) or WebM, and upload that.'
}

function trackProblem(track: unknown) {
  if (!isFileOf(CAPTION_EXTENSIONS, valueAt(track, 'file')))
    return {path: ['file'], message: 'Upload a WebVTT file. Its name ends in .vtt.'}
  if (!languageNameOf(stringAt(track, 'language')?.trim() ?? ''))
    return {path: ['language'], message: 'Write a language’s code, such as en, de or pt-BR.'}
  return undefined
}

const track = defineArrayMember({
  name: 'captionTrack',
  title: 'Captions',
  type: 'object',
  fields: [
    defineField({
      name: 'file',
      title: 'File',
      type: 'file',
      description: 'A WebVTT file. Its name ends in .vtt.',
      options: {accept: acceptOf(CAPTION_EXTENSIONS)},
    }),
    defineField({
      name: 'language',
      title: 'Language',
      type: 'string',
      description: 'Its code, such as en, de or pt-BR. The player shows its name.',
      initialValue: 'en',
    }),
  ],
  preview: {
    select: {language: 'language', subtitle: 'file.asset.originalFilename'},
    prepare: ({language = '', subtitle}) => ({
      title: languageNameOf(language) ?? 'Captions',
      subtitle,
    }),
  },
})

/** One video, as the Video section and long text both hold it. A hidden field is never at fault. */
export const videoClip = defineType({
  name: 'videoClip',
  title: 'Video',
  type: 'object',
  fields: [
    defineField({
      name: 'source',
      title: 'Plays from',
      type: 'string',
      description: 'YouTube and Vimeo are contacted only when a visitor presses play.',
      options: {
        list: choices(
          {value: 'address', title: 'YouTube or Vimeo'},
          {value: 'upload', title: 'An uploaded file'},
        ),
        layout: 'radio',
        direction: 'horizontal',
      },
      initialValue: 'address',
    }),
    defineField({
      name: 'url',
      title: 'Address',
      type: 'string',
      description: 'Paste the video’s link or its embed code. A start time in it is kept.',
      hidden: ({parent}) => isUploaded(parent),
      validation: (rule) =>
        rule.custom((text, {parent}) => isUploaded(parent) || (addressProblem(text) ?? true)),
    }),
    defineField({
      name: 'file',
      title: 'Video file',
      type: 'file',
      description: 'MP4 (H.264) or WebM, under 50 MB. Put a longer film on YouTube or Vimeo.',
      options: {accept: acceptOf(VIDEO_EXTENSIONS)},
      hidden: ({parent}) => !isUploaded(parent),
      validation: (rule) =>
        rule.custom((file, {parent}) => !isUploaded(parent) || (fileProblem(file) ?? true)),
    }),
    defineField({
      name: 'title',
      title: 'Title',
      type: 'string',
      description:
        'What the video is called. Screen readers say it, and links to the video show it.',
      validation: (rule) =>
        rule.required().warning('Give it a title, or it is only called “Video”.'),
    }),
    defineField({
      name: 'poster',
      title: 'Poster',
      type: 'image',
      description: 'Shown until the video plays. A still from it is best. Empty: a plain colour.',
      options: {hotspot: true},
    }),
    defineField({
      name: 'captions',
      title: 'Captions',
      type: 'array',
      description: 'What is said, for people who cannot hear it. One file for each language.',
      of: [track],
      hidden: ({parent}) => !isUploaded(parent),
      validation: (rule) =>
        rule.custom((tracks = [], {parent}) => {
          const problems = tracks.flatMap((each, index) => {
            const problem = isUploaded(parent) && trackProblem(each)
            const _key = stringAt(each, '_key')
            return problem ? {...problem, path: [_key ? {_key} : index, ...problem.path]} : []
          })
          return problems.length === 0 || problems
        }),
    }),
    defineField({
      name: 'shape',
      title: 'Shape',
      type: 'string',
      description: 'Empty: wide. A YouTube Short is upright, and a file takes its poster’s shape.',
      options: {list: choices('wide', 'square', 'upright')},
    }),
    defineField({
      name: 'caption',
      title: 'Text under the video',
      type: 'string',
      description: 'A line such as who is speaking, or who filmed it.',
    }),
  ],
  preview: {
    select: {title: 'title', media: 'poster'},
    prepare: ({title, media}) => ({title: title || 'Video', subtitle: title && 'Video', media}),
  },
})
