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
    name: smtp.greeting,
    requireTLS: smtp.mayExposePassword,
    connectionTimeout: PATIENCE_MS,
    greetingTimeout: PATIENCE_MS,
    socketTimeout: PATIENCE_MS,
  })
  try {
    await transport.verify()
    const works = `${host} answers${username ? ', and accepts the password' : ''}.`
    return smtp.mayExposePassword
      ? warning(`${works} Add ?requireTLS=true to SMTP_URL, so that it is never sent in clear.`)
      : ok(works)
  } catch (error) {
    if (stringAt(error, 'command') === 'STARTTLS' && stringAt(error, 'response')) {
      const advice = "Use the provider's encrypted port: 465 with smtps://, or 587."
      return smtp.mayExposePassword
        ? warning(`${host} has no STARTTLS, so mail and its password are sent in clear. ${advice}`)
        : failed(`${host} has no STARTTLS, which SMTP_URL requires. ${advice}`)
    }
    const reason = messageOf(error)
      .replace(/\s+/g, ' ')
      .replace(/[.: ]+$/, '')
    return failed(`${host} cannot be used: ${reason}. ${adviceFor(error)}`)
  } finally {
    transport.close()
  }
}
