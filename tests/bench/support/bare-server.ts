// Sends one reply to every request, and does nothing else.
import {createServer} from 'node:http'

process.once('message', ({headers, body}) => {
  const server = createServer((_, response) => response.writeHead(200, headers).end(body))
  server.listen(0, '127.0.0.1', () => process.send(server.address().port))
})
process.once('disconnect', () => process.exit())
