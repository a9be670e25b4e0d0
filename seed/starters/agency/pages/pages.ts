import {about} from './about.ts'
import {blog} from './blog.ts'
import {consultation} from './consultation.ts'
import {contact} from './contact.ts'
import {home} from './home.ts'
import {ecommerce} from './industries/ecommerce.ts'
import {education} from './industries/education.ts'
import {healthcare} from './industries/healthcare.ts'
import {industries} from './industries/overview.ts'
import {realEstate} from './industries/real-estate.ts'
import {serviceProviders} from './industries/service-providers.ts'
import {travel} from './industries/travel.ts'
import {cookies} from './legal/cookies.ts'
import {disclaimer} from './legal/disclaimer.ts'
import {privacy} from './legal/privacy.ts'
import {refundPolicy} from './legal/refund-policy.ts'
import {sla} from './legal/sla.ts'
import {terms} from './legal/terms.ts'
import {portfolio} from './portfolio.ts'
import {aiAgents} from './services/ai-agents.ts'
import {appDevelopment} from './services/app-development.ts'
import {maintenance} from './services/maintenance.ts'
import {services} from './services/overview.ts'
import {seo} from './services/seo.ts'
import {softwareDevelopment} from './services/software-development.ts'
import {webDevelopment} from './services/web-development.ts'
import {whyUs} from './why-us.ts'

export const pages = [
  about,
  blog,
  consultation,
  contact,
  home,
  ecommerce,
  education,
  healthcare,
  industries,
  realEstate,
  serviceProviders,
  travel,
  cookies,
  disclaimer,
  privacy,
  refundPolicy,
  sla,
  terms,
  portfolio,
  aiAgents,
  appDevelopment,
  maintenance,
  services,
  seo,
  softwareDevelopment,
  webDevelopment,
  whyUs,
]
