import {once} from 'node:events'
import ICAL from 'ical.js'
import {simpleParser} from 'mailparser'
import {SMTPServer} from 'smtp-server'

/** A real SMTP server on loopback, which can be stopped and started again on its port. */
export async function startSmtp() {
  let server
  const smtp = {
    port: 0,
    url: '',
    received: [],
    /** Addresses that the server refuses for good. */
    unknown: new Set(),
    /** Other refusals by address, such as `450 4.2.0 Greylisted`. */
    replies: new Map(),
    greetedAs: '',

    async start() {
      server = new SMTPServer({
        authOptional: true,
        disabledCommands: ['STARTTLS'],
        disableReverseLookup: true,
        closeTimeout: 100,
        onRcptTo({address}, {hostNameAppearsAs}, done) {
          smtp.greetedAs = hostNameAppearsAs
          const reply = smtp.unknown.has(address) ? '550 No such user' : smtp.replies.get(address)
          done(reply && Object.assign(new Error(reply.slice(4)), {responseCode: parseInt(reply)}))
        },
        onData(stream, {envelope}, done) {
          const recipients = envelope.rcptTo.map(({address}) => address)
          void simpleParser(stream).then((mail) => {
            smtp.received.push({...mail, recipients})
            done()
          }, done)
        },
      })
      server.on('error', () => {})
      await once(server.listen(smtp.port, '127.0.0.1'), 'listening')
      smtp.port = server.server.address().port
      smtp.url = `smtp://127.0.0.1:${smtp.port}`
    },
    stop: () => new Promise((resolve) => server.close(resolve)),
    to: (address) => smtp.received.filter(({recipients}) => recipients.includes(address)),
    subjectsTo: (address) => smtp.to(address).map(({subject}) => subject),
  }
  await smtp.start()
  return smtp
}

/** A mail's calendar invite, read by a parser that shares no code with the one that wrote it. */
export function inviteIn(mail) {
  const part = mail.attachments.find(({contentType}) => contentType === 'text/calendar')
  if (!part) return undefined
  const raw = mail.attachments
    .find(({contentType}) => contentType === 'application/ics')
    .content.toString()
  const calendar = new ICAL.Component(ICAL.parse(part.content.toString()))
  const event = new ICAL.Event(calendar.getFirstSubcomponent('vevent'))
  return {
    raw,
    event,
    method: calendar.getFirstPropertyValue('method'),
    mimeMethod: part.headers.get('content-type').params.method,
    uid: event.uid,
    sequence: event.sequence,
    start: event.startDate.toString(),
    end: event.endDate.toString(),
  }
}

export const privateLinkIn = (mail) => /http\S+\/my\/\S+/.exec(mail.text)[0]
