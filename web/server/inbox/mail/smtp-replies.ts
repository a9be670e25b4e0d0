import {listAt, stringAt} from '../../../../schemas/rules/records.ts'
import {Undelivered} from '../records/channel.ts'

/**
 * Whether a reply says that the recipient's address is wrong (RFC 3463's 5.1.x, less the two codes
 * about the sender's). Other refusals, such as a quota or a denied relay, pass or can be mended.
 */
function blamesRecipient(refusal: unknown) {
  const reply = stringAt(refusal, 'response') ?? ''
  const [, status] = /^\d{3}[ -]#?(\d\.\d+\.\d+)/.exec(reply) ?? []
  if (status) return /^5\.1\.(?![78]$)/.test(status)
  // With no status, a denied relay has the same code as an unknown mailbox.
  const isOfRecipient = stringAt(refusal, 'command') === 'RCPT TO' && /^55[013]/.test(reply)
  return isOfRecipient && !/relay|authenticat|sender/i.test(reply)
}

/** From nodemailer's error, or from its report of a mail that some recipients did not get. */
export function undelivered(outcome: unknown): Undelivered {
  const refusals = listAt(outcome, 'rejectedErrors')
  if (refusals.length === 0) {
    const message = `The mail server did not take it: ${stringAt(outcome, 'message')}`
    return new Undelivered(message, blamesRecipient(outcome))
  }
  const reasons = refusals.map(
    (each) => `${stringAt(each, 'recipient')} (${stringAt(each, 'response')})`,
  )
  return new Undelivered(
    `The mail server refused ${reasons.join(', ')}.`,
    refusals.every(blamesRecipient),
    listAt(outcome, 'accepted').map(String),
  )
}
