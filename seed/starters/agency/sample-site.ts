import {FORMAT_1_CATEGORIES, FORMAT_1_KINDS} from '../../../schemas/rules/kinds.ts'
import {structure, type SeedDocument} from '../builders/documents.ts'
import {authors} from './blog/authors.ts'
import {categories} from './blog/categories.ts'
import {posts} from './blog/posts.ts'
import {booking, forms} from './form-settings.ts'
import {navigation} from './navigation.ts'
import {pages} from './pages/pages.ts'
import {caseStudies} from './portfolio/case-studies.ts'
import {settings} from './settings.ts'
import {allServices, closingInvitation} from './shared-sections.ts'
import {team} from './team.ts'
import {testimonials} from './testimonials.ts'

/** Every document of the sample site. Its people, clients, quotes and figures are made up. */
export const sampleSite: SeedDocument[] = [
  settings,
  navigation,
  structure({
    listPages: {post: '/blog', caseStudy: '/portfolio'},
    pageKinds: FORMAT_1_KINDS,
    projectCategories: FORMAT_1_CATEGORIES,
  }),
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
