import {defineArrayMember, defineField, defineType} from '@sanity/types'
import {announcementFields} from '../fields/announcement.ts'
import {imageField, sampleField} from '../fields/common.ts'
import {languagesField} from '../fields/languages.ts'
import {lookFields, lookFieldsets} from '../fields/look.ts'
import {notFoundFields} from '../fields/not-found.ts'
import {openingHoursField, postalAddressField, timeZoneField} from '../fields/office.ts'
import {required} from '../fields/validation.ts'
import {readPhone, telHref} from '../rules/phones.ts'
import {stringAt} from '../rules/records.ts'
import {statisticsField} from '../statistics/setting.ts'

export const siteSettings = defineType({
  name: 'siteSettings',
  title: 'Site settings',
  type: 'document',
  groups: [
    {name: 'brand', title: 'Brand', default: true},
    {name: 'look', title: 'Look'},
    {name: 'contact', title: 'Contact'},
    {name: 'announcement', title: 'Announcement'},
    {name: 'footer', title: 'Footer'},
    {name: 'seo', title: 'Search'},
    {name: 'notFound', title: 'Page not found'},
    {name: 'languages', title: 'Language'},
    {name: 'statistics', title: 'Statistics'},
  ],
  fieldsets: lookFieldsets,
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
        'Beside the name on pages, in mail and in PDFs. It must show on light and dark grounds.',
      ),
      // No alternative text: the name beside it says what it is.
      fields: [],
      group: 'brand',
    },
    {
      ...imageField('favicon', 'Icon for browser tabs', 'A square picture. Empty: the logo.'),
      fields: [],
      group: 'brand',
    },
    {...sampleField, group: 'brand'},
    ...lookFields,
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
      validation: (rule) =>
        rule
          .custom((phone, {parent}) =>
            !phone || readPhone(phone, stringAt(parent, 'address', 'country'))
              ? true
              : `A tap would dial ${telHref(phone).slice('tel:'.length) || 'nothing'}. If that is wrong, write it like +44 20 7946 0000.`,
          )
          .warning(),
    }),
    {...postalAddressField, group: 'contact'},
    defineField({
      name: 'mapPosition',
      title: 'Map position',
      type: 'object',
      group: 'contact',
      description: 'Where maps put their pin. Empty: no map is offered.',
      options: {columns: 2},
      fields: [
        defineField({
          name: 'lat',
          title: 'Latitude',
          type: 'number',
          description: 'Such as 43.6591.',
          validation: (rule) => rule.min(-90).max(90),
        }),
        defineField({
          name: 'lng',
          title: 'Longitude',
          type: 'number',
          description: 'Such as -70.2568.',
          validation: (rule) => rule.min(-180).max(180),
        }),
      ],
    }),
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
    ...announcementFields,
    defineField({
      name: 'footerNote',
      title: 'Note after the copyright',
      type: 'string',
      group: 'footer',
      description: 'Follows the year and the company name.',
    }),
    defineField({
      name: 'articleEnding',
      title: 'After every article',
      type: 'reference',
      weak: true,
      to: [{type: 'sharedSection' as const}],
      group: 'footer',
      description:
        'A shared section, such as a call to action. It ends posts, case studies and the like.',
    }),
    defineField({
      name: 'cookiePolicy',
      title: 'Cookie policy',
      type: 'siteLink',
      group: 'footer',
      description: 'Linked from the question about analytics, on a site that uses it.',
      options: {collapsible: true, collapsed: true},
    }),
    defineField({
      name: 'languageLabel',
      title: 'Language label',
      type: 'string',
      group: 'footer',
      description: 'Shown beside a globe. With several languages, a switcher takes its place.',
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
    defineField({
      name: 'foundingDate',
      title: 'Founded',
      type: 'date',
      group: 'seo',
      description: 'Told to search engines.',
    }),
    defineField({
      name: 'founders',
      title: 'Founders',
      type: 'array',
      group: 'seo',
      of: [defineArrayMember({type: 'reference', weak: true, to: [{type: 'teamMember' as const}]})],
      description: 'Told to search engines.',
    }),
    ...notFoundFields,
    {...languagesField, group: 'languages'},
    {...statisticsField, group: 'statistics'},
  ],
  preview: {prepare: () => ({title: 'Site settings'})},
})
