import {defineType, type Rule} from '@sanity/types'
import {readEmbedAddress} from '../media/embed-address.ts'
import {listAt} from '../rules/records.ts'

/** The model puts a project's `frameHosts` in the type's options, which its fields inherit. */
const validate = (rule: Rule) =>
  rule.custom((text, {type}) => {
    const frameHosts = listAt(type, 'options', 'frameHosts').map(String)
    const read = readEmbedAddress(typeof text === 'string' ? text : '', frameHosts)
    return 'problem' in read ? read.problem : true
  })

export const embedValidation = Object.assign(validate, {required: true} as const)

/** What an editor pasted. The site receives the frame that it stands for. */
export const embedAddress = defineType({name: 'embedAddress', type: 'text', rows: 3})
