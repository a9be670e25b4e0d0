import {caseStudy} from '../builders/articles.ts'
import {h2, p} from '../../builders/text.ts'

export const marlowAndFinch = caseStudy(
  'marlow-and-finch',
  {
    title: 'Client intake in two days instead of nine',
    client: 'Marlow & Finch',
    industry: 'Legal Services',
    category: 'software',
    order: 12,
    summary:
      'A secure portal where a law firm’s clients prove who they are, share documents, sign and see what happens next.',
    results: [
      {figure: '7 days', label: 'faster intake'},
      {figure: '52%', label: 'fewer calls asking for an update'},
      {figure: '2 days', label: 'to open a matter, down from 9'},
    ],
    technologies: ['Next.js', 'PostgreSQL', 'Clio API', 'DocuSign', 'Amazon S3'],
  },
  h2('Three hours of work, nine days of waiting'),
  p(
    'We traced twenty new matters through Marlow & Finch. Opening one took about three hours of work, spread over nine days. Each step waited for an email: the questionnaire, then proof of identity, then the fee estimate, then the engagement letter. Some clients hired another firm in the gaps.',
  ),
  h2('Ask for everything at once'),
  p(
    'Only one step had to come first. The firm must check for conflicts of interest before it hears the details, so the [client portal](/services/software-development) begins by asking only for names. Once a lawyer clears them, all the other tasks open together, and the client can finish them in one sitting.',
  ),
  p(
    'Documents are encrypted, sign-in needs a second factor, and every download is logged. A progress line shows where the matter stands, in words that the managing partner rewrote until no Latin was left.',
  ),
  h2('The lawyers kept using email'),
  p(
    'Clients took to the portal at once. The partners did not, and drafts kept going out as attachments. Watching one of them work, we saw that our upload screen took six clicks and email took two. We added a button to their mail program that files the document and sends the client a secure link. The attachments stopped within a month.',
  ),
  h2('Open on Monday, working by Wednesday'),
  p(
    'Intake now takes two days. Calls asking for an update have fallen by about half, since the answer is on the client’s phone. Nobody at the firm works any faster than before. The work simply spends less time in an inbox.',
  ),
)
