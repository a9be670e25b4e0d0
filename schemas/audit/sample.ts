import {stringAt, valueAt} from '../rules/records.ts'
import {findingAt, type Finding} from './finding.ts'
import type {Site} from './site.ts'
import {sectionTypeOf, type Part} from './walk.ts'

export const isSample = (value: unknown) => valueAt(value, 'sample') === true

export const isShownSample = ({type, value}: Part) =>
  type === 'section' && isSample(value) && !valueAt(value, 'hidden')

function sectionName(section: unknown) {
  const words = [stringAt(section, 'heading'), stringAt(section, 'highlight')].join(' ').trim()
  return words.replace(/\s+/g, ' ') || sectionTypeOf(section)?.title
}

export function sampleContent(site: Site): Finding[] {
  const whole = 'It came with the site. Make it yours and turn off “Sample content”.'
  return site.documents.flatMap((document) => [
    ...(isSample(document) ? [findingAt(document, 'sample', whole)] : []),
    ...site
      .partsOf(document)
      .filter(isShownSample)
      .map(({value, path}) =>
        findingAt(document, `${path}.sample`, `The section “${sectionName(value)}” is made up.`),
      ),
  ])
}
