import {appOrBetterWebsite} from './app-or-better-website.ts'
import {backupsYouHaveTested} from './backups-you-have-tested.ts'
import {buildOrBuy} from './build-or-buy.ts'
import {contentAudit} from './content-audit.ts'
import {localSearchChecklist} from './local-search-checklist.ts'
import {whatAnAiAgentCostsToRun} from './what-an-ai-agent-costs-to-run.ts'
import {whenAnAiAgentShouldHandOver} from './when-an-ai-agent-should-hand-over.ts'
import {whyYourSiteIsSlow} from './why-your-site-is-slow.ts'

export const posts = [
  whenAnAiAgentShouldHandOver,
  contentAudit,
  appOrBetterWebsite,
  buildOrBuy,
  whatAnAiAgentCostsToRun,
  localSearchChecklist,
  whyYourSiteIsSlow,
  backupsYouHaveTested,
]
