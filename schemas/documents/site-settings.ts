import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {imageField, sampleField} from '../fields/common.ts'
import {notFoundFields} from '../fields/not-found.ts'
import {openingHoursField, postalAddressField, timeZoneField} from '../fields/office.ts'
import {checked, required, textThat} from '../fields/validation.ts'

export const BRAND_COLOR = /^#[0-9a-f]{6}$/i

export const siteSettings = defineType({
  name: 'siteSettings',
  title: 'Site settings',
  type: 'document',
  groups: [
    {name: 'brand', title: 'Brand', default: true},
    {name: 'contact', title: 'Contact'},
    {name: 'footer', title: 'Footer'},
    {name: 'seo', title: 'Search'},
    {name: 'notFound', title: 'Page not found'},
  ],
  fields: [
    defineField({
      name: 'company',
      title: 'Company name',
      type: 'string',
      group: 'brand',
      description: 'Shown in the header and footer, and wherever a text says {company}.',
      initialValue: 'Your company',
      validation: required("Write the company's name."),
    }),
    {
      ...imageField(
        'logo',
        'Logo',
        'Shown beside the name, on light and dark, and in browser tabs.',
      ),
      group: 'brand',
    },
    defineField({
      name: 'brandColor',
      title: 'Brand colour',
      type: 'string',
      group: 'brand',
      description: 'The site takes its hue. Lightness is fixed, so text stays readable.',
      validation: checked(textThat(BRAND_COLOR, 'Write a colour such as #13714b.')),
    }),
    {...sampleField, group: 'brand'},
    defineField({
      name: 'email',
      title: 'Email address',
      type: 'email',
      group: 'contact',
      description: 'Shown in the footer, and wherever a text says {email}.',
    }),
    defineField({
      name: 'phone',
      title: 'Phone number',
      type: 'string',
      group: 'contact',
      description: 'Shown in the footer, and wherever a text says {phone}.',
    }),
    {...postalAddressField, group: 'contact'},
    {...openingHoursField, group: 'contact'},
    {...timeZoneField, group: 'contact'},
    defineField({
      name: 'social',
      title: 'Social links',
      type: 'array',
      group: 'contact',
      description: 'Your profiles, each labelled with the name of its network.',
      of: [defineArrayMember({type: 'siteLink'})],
    }),
    defineField({
      name: 'footerNote',
      title: 'Note after the copyright',
      type: 'string',
      group: 'footer',
      description: 'Follows the year and the company name.',
    }),
    defineField({
      name: 'languageLabel',
      title: 'Language label',
      type: 'string',
      group: 'footer',
      description: 'Shown beside a globe.',
    }),
    defineField({
      name: 'description',
      title: 'Description of the company',
      type: 'text',
      rows: 3,
      group: 'seo',
      description: 'For search engines, and for any page with no description of its own.',
    }),
    defineField({
      name: 'keywords',
      title: 'Keywords',
      type: 'array',
      group: 'seo',
      of: [defineArrayMember({type: 'string'})],
      options: {layout: 'tags'},
      description: "Added to every page's keywords.",
    }),
    ...notFoundFields,
  ],
  preview: {prepare: () => ({title: 'Site settings'})},
})
