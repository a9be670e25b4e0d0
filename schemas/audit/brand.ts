import {SINGLETON_IDS} from '../rules/ids.ts'
import {stringAt, valueAt} from '../rules/records.ts'
import {SAMPLE_COMPANY, SAMPLE_WORKSHOP} from '../rules/sample-company.ts'
import {SAMPLE_PICTURES} from '../rules/sample-pictures.ts'
import {findingAt, type Finding, type StoredDocument} from './finding.ts'
import type {Site} from './site.ts'
import type {Part} from './walk.ts'

const IN_SETTINGS: Partial<Record<string, string>> = {
  logo: 'The logo is still the sample company’s.',
  favicon: 'The icon for browser tabs is still the sample company’s.',
}

const isSamplePicture = ({type, value}: Part) =>
  type === 'image' &&
  SAMPLE_PICTURES.has(stringAt(value, 'asset', '_ref')?.slice('image-'.length).slice(0, 8) ?? '')

function picturesIn(document: StoredDocument, site: Site): Finding[] {
  const parts = site.partsOf(document).filter(isSamplePicture)
  if (document._type === 'siteSettings')
    return parts.map(({path}) => findingAt(document, path, IN_SETTINGS[path] ?? ''))
  const [first] = parts
  const which = parts.length > 1 ? `This picture and ${parts.length - 1} more here` : 'This picture'
  const message = `${which} came with the sample site, and may show its logo, emblem or colours.`
  return first ? [findingAt(document, first.path, message)] : []
}

/** Once the site has a name of its own, what no setting can change for it. */
export function sampleBrand(site: Site): Finding[] {
  const settings = site.byId.get(SINGLETON_IDS.siteSettings)
  const company = stringAt(settings, 'company')?.trim()
  if (!settings || company === SAMPLE_COMPANY.name || company === SAMPLE_WORKSHOP.name) return []
  const hasSamplePin = valueAt(settings, 'mapPosition', 'lat') === SAMPLE_COMPANY.lat
  return [
    ...new Set([settings, site.byPath.get('/') ?? settings, ...site.documents])
      .values()
      .flatMap((document) => picturesIn(document, site)),
    ...(hasSamplePin
      ? [findingAt(settings, 'mapPosition', 'Maps still point at the sample company.')]
      : []),
  ]
}
