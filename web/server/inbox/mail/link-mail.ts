import type {SendLink} from '../../base/store.ts'
import {loadOffice} from './office.ts'
import {createPost, type MailOptions, type Smtp} from './post.ts'

/** Sent at once and not from the outbox, where any editor could read an administrator's link. */
export function linkMail(smtp: Smtp, content: MailOptions): SendLink {
  const post = createPost(smtp, content)
  return async ({occasion, name, email, link}) => {
    const office = await loadOffice(content)
    const {words, say} = office.locale
    const site = office.company || new URL(office.siteUrl).host
    await post(
      {
        to: [email],
        subject: say(words.team[occasion === 'invited' ? 'invitedSubject' : 'resetSubject'], {
          site,
        }),
        text: say(words.team[`${occasion}Text`], {name, site}),
        action: {label: words.team.choose, href: link},
      },
      office,
    )
  }
}
