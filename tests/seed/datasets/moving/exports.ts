import {dirname} from 'node:path'
import {importDataset} from '../../../../seed/datasets/import/import-dataset.ts'
import {validateDataset} from '../../../../seed/datasets/validate/validate.ts'
import {model} from '../../../support/model.ts'
import {useSite} from '../../../support/use-site.ts'
import {save} from '../files.ts'
import {wxr} from './wxr.ts'

/** A folder that lasts for the test. */
export const saveFolder = (files) => dirname(save({'.keep': '', ...files}))

export const saveExport = (items, channel) => save({'site.xml': wxr(items, channel)})

export const settings = (fields) => ({
  _id: 'pagewright-site-settings',
  _type: 'siteSettings',
  company: 'Fernlight',
  email: 'office@example.com',
  timeZone: 'UTC',
  notFoundHeading: 'Not found',
  ...fields,
})

/** An empty site for each test, with what the tests of an import ask of it. */
export function useNewSite() {
  const site = useSite()
  const raw = (query, params = {}) => site.client.fetch(query, params, {perspective: 'raw'})
  return Object.assign(site, {
    raw,
    /** The summary, with its remarks as one text. */
    async bring(file, options) {
      const summary = await importDataset(site.client, file, {model, all: true, ...options})
      const lines = summary.remarks.flatMap(({heading, items}) =>
        items.map((item) => `${heading}: ${item}`),
      )
      return {...summary, report: lines.join('\n')}
    },
    titled: (title) => raw('*[title == $title][0]', {title}),
    faults: async () => (await validateDataset(site.client, model)).faults,
    /** Where an address leads, if that takes one 301 and something is there. Otherwise its status. */
    async hop(path) {
      const {status, headers} = await site.get(path)
      const location = headers.get('location')
      if (status !== 301) return status
      const next = location.startsWith('/lake/')
        ? await site.content.fetchAsset(location)
        : await site.get(location)
      return next.status === 200 ? location : `${location}, which answers ${next.status}`
    },
    async hops(paths) {
      const answers = {}
      for (const path of paths) answers[path] = await site.hop(path)
      return answers
    },
  })
}
