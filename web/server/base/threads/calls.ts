import {MessagePort, type Worker} from 'node:worker_threads'
import {isRecord} from '../../../../schemas/rules/records.ts'

/** What one thread lets another call. Arguments and results are copied by structured clone. */
export type Methods = Record<string, (input: never) => unknown>

export type Call<Theirs extends Methods> = <Name extends keyof Theirs & string>(
  name: Name,
  input: Parameters<Theirs[Name]>[0],
) => Promise<Awaited<ReturnType<Theirs[Name]>>>

// `never` leaves the types of what is carried to `Call`, since both ends are ours.
type Message = {id: number} & ({name: string; input: never} | {result: never} | {error: unknown})

/** A port or an ArrayBuffer that is a field of an argument or a result is moved, not copied. */
const movedWith = (value: unknown) =>
  Object.values(isRecord(value) ? value : {}).filter(
    (field) => field instanceof MessagePort || field instanceof ArrayBuffer,
  )

/** Answers the other thread's calls from `ours`, and makes calls to it. */
export function exchangeCalls<Theirs extends Methods>(port: MessagePort | Worker, ours: Methods) {
  const waiting = new Map<
    number,
    {resolve: (result: never) => void; reject: (error: unknown) => void}
  >()
  let lastId = 0
  let ending: Error | undefined

  async function answer(id: number, name: string, input: never) {
    try {
      const result = await ours[name]?.(input)
      port.postMessage({id, result}, movedWith(result))
    } catch (error) {
      // Its cause may be something that cannot be copied.
      const {message, stack} = error instanceof Error ? error : new Error(String(error))
      port.postMessage({id, error: Object.assign(new Error(message), {stack})})
    }
  }

  port.on('message', (message: Message) => {
    if ('name' in message) return void answer(message.id, message.name, message.input)
    const caller = waiting.get(message.id)
    waiting.delete(message.id)
    if ('error' in message) caller?.reject(message.error)
    else caller?.resolve(message.result)
  })

  const call: Call<Theirs> = (name, input) =>
    new Promise((resolve, reject) => {
      if (ending) throw ending
      port.postMessage({id: ++lastId, name, input}, movedWith(input))
      waiting.set(lastId, {resolve, reject})
    })

  return {
    call,
    /** Fails every call that is waiting, and every later one. */
    end: (reason: Error) => {
      ending = reason
      for (const {reject} of waiting.values()) reject(reason)
      waiting.clear()
    },
  }
}
