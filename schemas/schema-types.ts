import type {SchemaTypeDefinition} from '@sanity/types'
import {author} from './documents/author.ts'
import {bookingSettings} from './documents/booking-settings.ts'
import {caseStudy} from './documents/case-study.ts'
import {category} from './documents/category.ts'
import {formSettings} from './documents/form-settings.ts'
import {inboxSettings} from './documents/inbox-settings.ts'
import {navigation} from './documents/navigation.ts'
import {page} from './documents/page.ts'
import {post} from './documents/post.ts'
import {redirect} from './documents/redirect.ts'
import {sharedSection} from './documents/shared-section.ts'
import {siteSettings} from './documents/site-settings.ts'
import {teamMember} from './documents/team-member.ts'
import {testimonial} from './documents/testimonial.ts'
import {inboxTypes} from './inbox/documents.ts'
import {oneSection, sectionList, sections} from './sections/registry.ts'
import {objectTypes} from './values/shape.ts'

export const documentTypes = [
  page,
  post,
  author,
  category,
  caseStudy,
  testimonial,
  teamMember,
  sharedSection,
  redirect,
  siteSettings,
  navigation,
  formSettings,
  bookingSettings,
  inboxSettings,
]

/** The whole content model, as the Studio and validation take it. */
export const schemaTypes: SchemaTypeDefinition[] = [
  ...documentTypes,
  ...inboxTypes,
  ...objectTypes,
  ...sections.map(({type}) => type),
  sectionList,
  oneSection,
]
