import type {SeedDocument} from './builders/documents.ts'
import {booking, forms} from './content/form-settings.ts'
import {navigation} from './content/navigation.ts'
import {consultation} from './content/pages/consultation.ts'
import {contact} from './content/pages/contact.ts'
import {home} from './content/pages/home.ts'
import {sla} from './content/pages/legal/sla.ts'
import {aiAgents} from './content/pages/services/ai-agents.ts'
import {services} from './content/pages/services/overview.ts'
import {settings} from './content/settings.ts'
import {allServices, closingInvitation} from './content/shared-sections.ts'
import {quotes} from './content/testimonials.ts'

/** Every document of the sample site. */
export const sampleSite: SeedDocument[] = [
  settings,
  navigation,
  forms,
  booking,
  home,
  contact,
  consultation,
  services,
  aiAgents,
  sla,
  allServices.document,
  closingInvitation.document,
  ...Object.values(quotes),
]
