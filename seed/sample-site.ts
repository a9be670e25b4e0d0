import type {SeedDocument} from './builders/documents.ts'
import {authors} from './content/blog/authors.ts'
import {categories} from './content/blog/categories.ts'
import {posts} from './content/blog/posts.ts'
import {booking, forms} from './content/form-settings.ts'
import {navigation} from './content/navigation.ts'
import {pages} from './content/pages/pages.ts'
import {caseStudies} from './content/portfolio/case-studies.ts'
import {settings} from './content/settings.ts'
import {allServices, closingInvitation} from './content/shared-sections.ts'
import {team} from './content/team.ts'
import {testimonials} from './content/testimonials.ts'

/** Every document of the sample site. Its people, clients, quotes and figures are made up. */
export const sampleSite: SeedDocument[] = [
  settings,
  navigation,
  forms,
  booking,
  ...pages,
  allServices.document,
  closingInvitation.document,
  ...caseStudies,
  ...posts,
  ...Object.values(authors),
  ...Object.values(categories),
  ...testimonials,
  ...team,
]
