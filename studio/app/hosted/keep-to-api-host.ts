import type {HostedProject} from '../../../schemas/rules/studio-settings.ts'
import {answerOutsideCall, withoutProjectHost} from '../embedded/outside-calls.ts'

/** With an API host of its own, the Studio must still be kept from calling two others. */
export function keepToApiHost({projectId, apiHost}: HostedProject): void {
  if (!apiHost) return
  const {origin} = new URL(apiHost)
  const nativeFetch = globalThis.fetch.bind(globalThis)
  globalThis.fetch = async (input, init) => {
    const given = input instanceof Request ? input.url : input.toString()
    const href = withoutProjectHost(given, origin, projectId)
    const target = input instanceof Request ? new Request(href, input) : href
    return answerOutsideCall(new URL(href, document.baseURI)) ?? nativeFetch(target, init)
  }
}
