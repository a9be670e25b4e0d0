import {afterAll, afterEach, beforeAll, expect} from 'vitest'
import {launchBrowser, newPerson, NO_GPU} from './browser.ts'
import {showFailure} from './screenshots.ts'

/**
 * One browser for the tests of a file. A test fails on any script error, and on any request to
 * another host that it has not taken out of `outsideRequests`.
 */
export function useBrowser() {
  const people = new Set()
  let browser

  const faultsOf = ({scriptErrors, outsideRequests}) => [
    ...scriptErrors.splice(0),
    ...outsideRequests.splice(0),
  ]

  beforeAll(async () => void (browser = await launchBrowser(NO_GPU)))
  afterEach(async ({task}) => {
    const faults = []
    for (const person of people) {
      await showFailure(person.context, task)
      faults.push(...faultsOf(person))
      if (person.stays) continue
      people.delete(person)
      await person.context.close()
    }
    expect(faults, 'script errors and requests to other hosts').toEqual([])
  })
  afterAll(() => browser?.close())

  /** A new person, who leaves with the test unless they are to stay for the whole file. */
  return async function visitor({stays = false, ...options} = {}) {
    const person = {...(await newPerson(browser, options)), stays}
    people.add(person)
    return person
  }
}
