import {lazyPart} from '../ui/navigation/lazy-part.ts'

// One line for each section, exported under its type name.
export {AgentDemos as agentDemos} from './agent-demos/agent-demos.tsx'
export {CallToAction as callToAction} from './call-to-action.tsx'
export {Cards as cards} from './cards/cards.tsx'
export {Comparison as comparison} from './comparison.tsx'
export {ContactDetails as contactDetails} from './contact-details.tsx'
export {DataTable as dataTable} from './data-table.tsx'
export {Faq as faq} from './faq.tsx'
export {Gallery as gallery} from './gallery.tsx'
export {Hero as hero} from './hero.tsx'
export {LatestPosts as latestPosts} from './latest-posts.tsx'
export {Logos as logos} from './logos.tsx'
export {MediaAndText as mediaAndText} from './media-and-text.tsx'
export {Portfolio as portfolio} from './portfolio.tsx'
export {Process as process} from './process.tsx'
export {Projects as projects} from './projects.tsx'
export {Results as results} from './results.tsx'
export {RichText as richText} from './rich-text.tsx'
export {Solutions as solutions} from './solutions.tsx'
export {Stats as stats} from './stats.tsx'
export {Team as team} from './team.tsx'
export {Technologies as technologies} from './technologies.tsx'
export {Testimonials as testimonials} from './testimonials.tsx'
export {Timeline as timeline} from './timeline.tsx'

// Heavy ones are fetched only by the pages that have them.
export const consultationForm = lazyPart(
  async () => (await import('./consultation/consultation-form.tsx')).ConsultationForm,
)
export const contactForm = lazyPart(async () => (await import('./contact-form.tsx')).ContactForm)
export const newsletterForm = lazyPart(
  async () => (await import('./newsletter-form.tsx')).NewsletterForm,
)
export const blogIndex = lazyPart(async () => (await import('./blog-index.tsx')).BlogIndex)
export const cookieChoice = lazyPart(async () => (await import('./cookie-choice.tsx')).CookieChoice)
export const legalClauses = lazyPart(
  async () => (await import('./legal/legal-clauses.tsx')).LegalClauses,
)
