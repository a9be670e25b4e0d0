import type {Words} from '../../../../schemas/languages/catalogues/en.ts'

export const GROUP_TITLES: Record<keyof Words, string> = {
  common: 'Anywhere',
  frame: 'Header and footer',
  notFound: 'Page not found',
  problems: 'When something fails',
  lists: 'Lists and cards',
  blog: 'The blog’s list',
  post: 'Posts',
  share: 'Share buttons',
  portfolio: 'The portfolio',
  caseStudy: 'Case studies',
  search: 'Search',
  sections: 'Quotes, ratings and tables',
  demo: 'Sample conversations',
  contact: 'Contact details',
  media: 'Videos and embeds',
  gallery: 'Galleries',
  legal: 'Legal pages',
  consent: 'The question about analytics',
  fields: 'Forms: fields',
  faults: 'Forms: mistakes',
  form: 'Forms: sending',
  calendar: 'Forms: choosing a time',
  refusals: 'Forms: refusals',
  booking: 'A visitor’s consultation',
  subscription: 'A visitor’s subscription',
  answers: 'Forms: standard answers',
  choices: 'Forms: standard choices',
  letters: 'Mail to visitors: standard texts',
  mail: 'Mail: details',
  staff: 'Mail to staff',
  source: 'Mail to staff: where a lead came from',
}

/** Their texts stand in for those of Forms and mail, and so may name facts such as {company}. */
export const FORMS_AND_MAIL = ['answers', 'choices', 'letters']
