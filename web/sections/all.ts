import {lazyPart} from '../navigation/lazy-part.ts'

// One line for each section, exported under its type name.
export {CallToAction as callToAction} from './call-to-action.tsx'
export {Cards as cards} from './cards/cards.tsx'
export {DataTable as dataTable} from './data-table.tsx'
export {Faq as faq} from './faq.tsx'
export {Hero as hero} from './hero.tsx'
export {Process as process} from './process.tsx'
export {RichText as richText} from './rich-text.tsx'
export {Testimonials as testimonials} from './testimonials.tsx'

// Heavy ones are fetched only by the pages that have them.
export const consultationForm = lazyPart(
  async () => (await import('./consultation/consultation-form.tsx')).ConsultationForm,
)
export const contactForm = lazyPart(async () => (await import('./contact-form.tsx')).ContactForm)
export const newsletterForm = lazyPart(
  async () => (await import('./newsletter-form.tsx')).NewsletterForm,
)
