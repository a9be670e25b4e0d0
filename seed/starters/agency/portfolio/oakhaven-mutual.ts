import {caseStudy} from '../builders/articles.ts'
import {h2, p} from '../../builders/text.ts'

export const oakhavenMutual = caseStudy(
  'oakhaven-mutual',
  {
    title: 'Small claims settled the day they arrive',
    client: 'Oakhaven Mutual',
    industry: 'Insurance',
    category: 'ai',
    order: 8,
    summary:
      'A triage agent that approves routine claims and hands the hard ones to an adjuster, with the file already in order.',
    results: [
      {figure: '82%', label: 'settled by agent'},
      {figure: '65%', label: 'less manual support'},
      {figure: '100%', label: 'of denials decided by a person'},
    ],
    technologies: ['Python', 'Claude', 'Amazon Textract', 'Temporal', 'PostgreSQL'],
  },
  h2('One line for windshields and floods'),
  p(
    'Oakhaven Mutual handled claims in the order they came. A $380 cracked windshield took the same path as a $12,400 kitchen flood, and both waited about a week. Adjusters spent much of the day asking for missing receipts and answering members who wanted to know why nothing had happened.',
  ),
  h2('It may say yes, but never no'),
  p(
    'The head of claims set the rule that shaped the project: the [agent](/services/ai-agents) can approve a claim, and only a person can deny one. The model reads the documents and asks for what is missing. Ordinary code then checks the policy dates, the coverage and the payout limit.',
  ),
  p(
    'Anything large, unclear or involving an injury goes to an adjuster with a summary. Each decision is stored with the evidence and the policy clause behind it.',
  ),
  h2('The same bicycle, stolen twice'),
  p(
    'Before launch we replayed a year of closed claims, with no money moving. The agent approved one bicycle twice, because the member had sent the claim by email and again through the website. Each copy was valid on its own. We added a check across channels for matching dates, receipts and serial numbers. It also found three duplicates that had really been paid.',
  ),
  h2('Adjusters on the claims that need them'),
  p(
    'The agent settles 82% of claims, most on the day they arrive, and manual support work is down 65%. Adjusters audit a sample of its approvals every week. The family with the flooded kitchen now gets a call within the hour.',
  ),
)
