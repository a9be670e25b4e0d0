import {isVisitorMail} from '../../../../schemas/forms/mail-wording.ts'
import {keyOf} from '../../../../schemas/inbox/ids.ts'
import {Undelivered, type Channel, type Parcel} from '../records/channel.ts'
import {bookingLetter} from './booking-letters.ts'
import type {Letter, Office} from './letter.ts'
import {loadOffice} from './office.ts'
import {createPost, type MailOptions, type Smtp} from './post.ts'
import {reviewLetter} from './review-letter.ts'
import {isStaffMail, staffLetter} from './staff-letters.ts'
import {acknowledgement, replyLetter, subscriberLetter} from './visitor-letters.ts'
import {withdrawalLetter} from './withdrawal-letter.ts'

function letterFor({job, lead, booking, subscriber}: Parcel, office: Office): Letter | undefined {
  const {task, entry, withdrawal} = job
  if (withdrawal) return withdrawalLetter(job, withdrawal, office)
  if (lead && isStaffMail(task)) return staffLetter(task, lead, booking, office)
  if (lead && task === 'reply') return replyLetter(lead, entry, office)
  if (!isVisitorMail(task)) return undefined
  if (subscriber) return subscriberLetter(task, subscriber, office)
  if (lead && booking) return bookingLetter(task, lead, booking, office)
  return lead && acknowledgement(lead, office)
}

export function mailChannel(smtp: Smtp, content: MailOptions): Channel {
  const post = createPost(smtp, content)
  return async (parcel) => {
    const {job, review} = parcel
    const office = await loadOffice(content, parcel)
    const letter = review
      ? reviewLetter(review, office, await content.accounts?.list())
      : letterFor(parcel, office)
    if (!letter) throw new Undelivered(`There is no mail called "${job.task}".`, true)
    // Whoever asked for a review may have left since.
    if (review && review.state !== 'waiting' && letter.to.length === 0) return
    const envelope = {key: keyOf(job._id), reached: job.reached, isPersonal: job.task === 'reply'}
    await post(letter, office, envelope)
  }
}
