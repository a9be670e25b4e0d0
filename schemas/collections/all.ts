import {caseStudy} from './case-study.ts'
import type {DeclaredCollection} from './collection.ts'
import {teamMember} from './team-member.ts'

export const caseStudies: DeclaredCollection = {
  definition: caseStudy,
  plural: 'Case studies',
  icon: 'briefcase',
  path: '/portfolio',
  filterBy: 'category',
  unlisted: ['pages'],
  isArticle: true,
}

export const teamMembers: DeclaredCollection = {
  definition: teamMember,
  plural: 'Team',
  icon: 'users',
  path: '/team',
  pagesAreOptional: true,
  summary: 'bio',
}
