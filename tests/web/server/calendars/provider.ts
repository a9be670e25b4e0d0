import {once} from 'node:events'
import {createServer} from 'node:http'
import {onTestFinished} from 'vitest'

const SECRET_PATH = '/ical/private-5ecre7/basic.ics'

export const event = (...lines) => ['BEGIN:VEVENT', ...lines, 'END:VEVENT']

export const calendar = (...parts) =>
  ['BEGIN:VCALENDAR', 'VERSION:2.0', ...parts.flat(), 'END:VCALENDAR', ''].join('\r\n')

/** A calendar's provider on loopback, until the test ends. Set `answer` to a text or a handler. */
export async function startProvider(answer) {
  const provider = {answer, asked: []}
  const server = createServer((request, response) => {
    provider.asked.push(request.url)
    if (typeof provider.answer === 'function') provider.answer(response, request)
    else response.end(provider.answer)
  })
  server.on('clientError', (_error, socket) => socket.destroy())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return Object.assign(provider, {url: `http://127.0.0.1:${server.address().port}${SECRET_PATH}`})
}
