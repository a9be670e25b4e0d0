import {stringAt} from '../rules/records.ts'
import {eyebrowField, highlightField, introField, optionalHeadingField} from './heading.ts'

const hidden = ({parent}: {parent: unknown}) => !stringAt(parent, 'heading')

/** For a section that can stand without a heading. The rest is shown only with one. */
export const optionalHeadFields = [
  optionalHeadingField,
  {...highlightField, hidden},
  {...eyebrowField, hidden},
  {...introField, hidden},
] as const
