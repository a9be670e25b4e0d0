import {stringAt, valueAt} from '../rules/records.ts'
import {findingAt, type Finding} from './finding.ts'
import type {Site} from './site.ts'
import type {Part} from './walk.ts'
import {defaultAltOf} from '../media/default-alt.ts'

/** Nobody hears these: the logo stands beside the name, and the others are not on the page. */
const NEVER_READ_OUT = new Set(['logo', 'favicon', 'seo.image'])

const lacksText = ({type, value, path}: Part) =>
  type === 'image' &&
  !NEVER_READ_OUT.has(path) &&
  stringAt(value, 'asset', '_ref') &&
  !stringAt(value, 'alt') &&
  valueAt(value, 'decorative') !== true

export const undescribedPictures = (site: Site): Finding[] =>
  site.documents.flatMap((document) => {
    const parts = site.partsOf(document)
    // A video's poster has no field to describe it in.
    const paths = new Set(parts.map(({path}) => path))
    const hasDefault = ({value}: Part) => {
      const image = site.describedImages.get(stringAt(value, 'asset', '_ref') ?? '')
      return image && site.readersOf(document).every((reader) => defaultAltOf(image, reader))
    }
    return parts
      .filter((part) => lacksText(part) && paths.has(`${part.path}.alt`) && !hasDefault(part))
      .map(({path}) =>
        findingAt(document, `${path}.alt`, 'Say what the picture shows, or mark it “Decorative”.'),
      )
  })
