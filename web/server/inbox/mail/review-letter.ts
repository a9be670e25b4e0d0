import {isEmail} from '../../../../schemas/forms/rules.ts'
import {lastWordOf, reviewPath, type Review} from '../../../../schemas/publishing/review.ts'
import type {StaffMember} from '../../base/store.ts'
import type {Letter, Office} from './letter.ts'

const REVIEWING_ROLES = ['administrator', 'editor']

function reviewersOf({reviewers, staff}: Office, members: StaffMember[] = []) {
  const byRole = members.filter(({role}) => REVIEWING_ROLES.includes(role)).map(({email}) => email)
  return [reviewers, byRole].find((list) => list.length > 0) ?? staff
}

/** To the reviewers while a request waits, and then to whoever made it. `members` is unknown if hosted. */
export function reviewLetter(review: Review, office: Office, members?: StaffMember[]): Letter {
  const {state, title, asked} = review
  const {words, say} = office.locale
  const asker = members ? members.find(({id}) => id === asked.id)?.email : asked.email
  const {name, note} = lastWordOf(review)
  return {
    to: state === 'waiting' ? reviewersOf(office, members) : [asker ?? ''].filter(isEmail),
    subject: say(words.team[`${state}Subject`], {title}),
    text: say(words.team[`${state}Text`], {name, title}),
    details: note ? [{label: words.team.note, value: note}] : [],
    action: {label: words.team.open, href: office.siteUrl + reviewPath(review)},
  }
}
