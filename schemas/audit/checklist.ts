import {HOME_ID, SINGLETON_IDS} from '../rules/ids.ts'
import {listAt, stringAt} from '../rules/records.ts'
import {BLANK_COMPANY, SAMPLE_COMPANY, SAMPLE_WORKSHOP} from '../rules/sample-company.ts'
import {backupStep} from './backups.ts'
import {otherLanguageOf, type Place, type StoredDocument} from './finding.ts'
import type {Site} from './site.ts'

/** What the audit must be told, because no document holds it. */
export interface Setup {
  siteUrl: string
  sendsMail: boolean
  /** False for a role that cannot read the Inbox's settings. Their steps are then left out. */
  seesInbox: boolean
  /** As `readLatestBackup` gives it. */
  latestBackup?: string | null
}

export interface Step {
  title: string
  done: boolean
  advice: string
  /** Shown once it is done. */
  note?: string
  /** Left out for what is set on the server. */
  place?: Place
}

const EXAMPLE_HOST = /[@/.]example\.(?:com|org|net)(?:[/:]|$)/i
const FICTIONAL_PHONE = /555\D?01\d\d$/
const LOCAL_HOST = /^(?:(?:.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/

const takesBookings = (stored: StoredDocument[]) =>
  stored
    .flatMap((each) => [...listAt(each, 'sections'), ...listAt(each, 'section')])
    .some((section) => stringAt(section, '_type') === 'consultationForm')

const FIRST_PAGES = [
  {id: HOME_ID, title: 'Home page', advice: 'Say who you are and what you offer.'},
  {id: 'page-privacy', title: 'Privacy policy', advice: 'Say what you do with personal data.'},
]

/** The pages of a starter that no site should go live with as they came, in any language. */
const pageSteps = ({versions, byId, routing}: Site) =>
  FIRST_PAGES.flatMap(({id, title, advice}) =>
    versions
      .versionsOf(id)
      .filter(({_id}) => byId.has(_id))
      .map((page): Step => {
        const language = otherLanguageOf(page, routing)
        return {
          title: language ? `${title} in ${language}` : title,
          done: page.sample !== true,
          advice: `${advice} Then turn off “Sample content” under Menus and lists, and publish.`,
          place: {id: page._id, type: 'page', path: 'sections'},
        }
      }),
  )

export function launchChecklist(site: Site, stored: StoredDocument[], setup: Setup): Step[] {
  const read = (type: keyof typeof SINGLETON_IDS) => {
    const id = SINGLETON_IDS[type]
    const step = (title: string, path: string, done: boolean, advice: string): Step => ({
      title,
      done,
      advice,
      place: {id, type, path},
    })
    return [stored.find(({_id}) => _id === id), step] as const
  }
  const [settings, setting] = read('siteSettings')
  const [inbox, inboxSetting] = read('inboxSettings')
  const text = (...path: string[]) => stringAt(settings, ...path)?.trim() ?? ''
  const replace = 'Write your own in Site settings, and publish.'
  const social = listAt(settings, 'social').map((link) => stringAt(link, 'href') ?? '')

  const inboxSteps = [
    inboxSetting(
      'Who is told of new enquiries',
      'recipients',
      listAt(inbox, 'recipients').length > 0,
      'Add at least one email address.',
    ),
    inboxSetting(
      'Meeting link',
      'meetingLink',
      Boolean(stringAt(inbox, 'meetingLink')),
      'Add the link that is sent when a consultation is confirmed.',
    ),
  ]
  const [company, email] = [text('company'), text('email')]
  return [
    setting(
      'Company name',
      'company',
      !['', BLANK_COMPANY, SAMPLE_COMPANY.name, SAMPLE_WORKSHOP.name].includes(company),
      replace,
    ),
    setting('Email address', 'email', email !== '' && !EXAMPLE_HOST.test(email), replace),
    setting('Phone number', 'phone', !FICTIONAL_PHONE.test(text('phone')), replace),
    setting(
      'Postal address',
      'address.street',
      ![SAMPLE_COMPANY.street, SAMPLE_WORKSHOP.street].includes(text('address', 'street')),
      replace,
    ),
    setting('Social links', 'social', !social.some((href) => EXAMPLE_HOST.test(href)), replace),
    ...pageSteps(site),
    ...(setup.seesInbox ? inboxSteps.slice(0, takesBookings(stored) ? 2 : 1) : []),
    {
      title: 'Public address',
      done: !LOCAL_HOST.test(new URL(setup.siteUrl).hostname),
      advice: `Links in mail and for search engines start with ${setup.siteUrl}. Whoever runs the server sets SITE_URL.`,
    },
    {
      title: 'Mail server',
      done: setup.sendsMail,
      advice: 'No mail is sent yet. Whoever runs the server sets SMTP_URL and MAIL_FROM.',
    },
    ...(setup.latestBackup === undefined ? [] : [backupStep(setup.latestBackup, site.now)]),
  ]
}
