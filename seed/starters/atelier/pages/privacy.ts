import {page, section} from '../../builders/documents.ts'
import {p} from '../../builders/text.ts'

const clause = (title: string, ...paragraphs: string[]) => ({title, body: paragraphs.map(p)})

export const privacy = page(
  '/privacy',
  {
    title: 'Privacy policy',
    kind: 'legal',
    summary:
      'What we keep when you write to us or order a piece, why we keep it, and how to have it erased.',
  },

  section('hero', {tone: 'tinted', layout: 'cover', heading: 'Privacy', highlight: 'policy'}),

  section('legalClauses', {
    summary:
      'We keep what we need to answer you and to make your order, and we sell none of it. This is a sample policy: have your own checked.',
    items: [
      clause(
        'Who we are',
        'This site is run by {company}, at {address}. Maud Lavergne is in charge of personal information.',
      ),
      clause(
        'What we keep',
        'When you write to us or book a visit, we keep your name, your contact details, your message and the page that you came from.',
        'If you apply to work here, we keep your answers and your files until the place is filled.',
        'For an order, we also keep the delivery address, the drawings and the invoice. For the letter, we keep your email address.',
        'We count page views and messages as daily totals: by page, referring site, campaign, language and size of screen. This uses no cookie, and the totals hold nothing that tells you from anyone else. If your browser asks not to be tracked, you are not counted.',
      ),
      clause(
        'Why we keep it',
        'To answer you, to make and deliver what you order, and to match or mend it later. We send the letter only if you ask, and you can stop it at any time.',
      ),
      clause(
        'Who else sees it',
        'The firms that host this site and carry our mail, our bookkeeper, and the carrier who brings your order.',
      ),
      clause(
        'How long we keep it',
        'Messages for two years, and invoices for as long as tax law requires. We keep drawings for good, without your name if you prefer.',
      ),
      clause(
        'Your rights',
        'To see, correct or erase what we hold about you, write to [{email}](mailto:{email}). If our answer does not satisfy you, you can complain to the Commission d’accès à l’information du Québec.',
      ),
    ],
  }),
)
