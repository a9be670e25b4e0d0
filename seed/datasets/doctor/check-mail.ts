import {createTransport} from 'nodemailer'
import {stringAt} from '../../../schemas/rules/records.ts'
import {messageOf} from '../store/retry.ts'
import {failed, ok, PATIENCE_MS, warning, type Result, type Setup} from './result.ts'

function adviceFor(error: unknown) {
  if (stringAt(error, 'code') === 'EAUTH') {
    return 'Check the user and password in SMTP_URL, and percent-encode any @, :, / or # in them.'
  }
  if (/certificate/i.test(messageOf(error))) {
    return "Use the host name that is on the mail server's certificate."
  }
  return /ssl|tls|greeting/i.test(messageOf(error))
    ? 'Use smtps:// for port 465, and smtp:// for 587 or 25.'
    : 'Check the host and port in SMTP_URL, and that no firewall blocks them.'
}

/** Connects and signs in. It sends nothing. */
export async function checkMail({smtp}: Setup): Promise<Result> {
  if (!smtp) return warning('SMTP_URL is not set, so mail waits in the Inbox.')
  const {host, username} = new URL(smtp.url)
  const transport = createTransport({
    url: smtp.url,
    connectionTimeout: PATIENCE_MS,
    greetingTimeout: PATIENCE_MS,
    socketTimeout: PATIENCE_MS,
  })
  try {
    await transport.verify()
    return ok(`${host} answers${username ? ', and accepts the password' : ''}.`)
  } catch (error) {
    const reason = messageOf(error)
      .replace(/\s+/g, ' ')
      .replace(/[.: ]+$/, '')
    return failed(`${host} cannot be used: ${reason}. ${adviceFor(error)}`)
  } finally {
    transport.close()
  }
}
