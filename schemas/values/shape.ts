import {
  caseStudyList,
  collectionName,
  entryList,
  projectCategory,
  portfolioList,
  postList,
  postSearch,
  teamList,
  testimonialList,
} from '../objects/document-lists.ts'
import {chosenAppointment} from '../objects/chosen-appointment.ts'
import {embedAddress} from '../objects/embed-address.ts'
import {chosenForm, formSetup} from '../objects/form-setup.ts'
import {icon} from '../objects/icon.ts'
import {menuPageList, pageKind, pageList} from '../objects/page-list.ts'
import {blockContent, simpleText} from '../objects/rich-text.ts'
import {seo} from '../objects/seo.ts'
import {siteLink} from '../objects/site-link.ts'
import {table} from '../objects/table.ts'
import {videoClip} from '../objects/video-clip.ts'
import {listAt, stringAt, valueAt} from '../rules/records.ts'

/** The part of a Sanity definition that says what a value looks like. */
export interface Shape {
  name?: string
  type: string
  fields?: readonly (Shape & {name: string})[]
  of?: readonly Shape[]
  to?: unknown
  weak?: boolean
  options?: unknown
  validation?: unknown
  initialValue?: unknown
}

/** The named types that fields are made of. */
export const objectTypes = [
  icon,
  siteLink,
  pageKind,
  pageList,
  menuPageList,
  testimonialList,
  teamList,
  caseStudyList,
  collectionName,
  entryList,
  projectCategory,
  portfolioList,
  postList,
  postSearch,
  seo,
  table,
  videoClip,
  embedAddress,
  simpleText,
  blockContent,
  chosenAppointment,
  formSetup,
  chosenForm,
]

/** The definition behind a field whose type is one of ours, else the field itself. */
export const expand = (shape: Shape): Shape =>
  objectTypes.find(({name}) => name === shape.type) ?? shape

/** The `_type` that an array item of this shape is stored with. */
export const memberName = (member: Shape) => member.name ?? member.type

export const isRequired = ({validation}: Shape) =>
  typeof validation === 'function' && 'required' in validation

export const choicesOf = (shape: Shape): unknown[] =>
  listAt(shape.options, 'list').map((option) => valueAt(option, 'value') ?? option)

export const targetsOf = (shape: Shape) => listAt(shape, 'to').map((to) => stringAt(to, 'type'))
