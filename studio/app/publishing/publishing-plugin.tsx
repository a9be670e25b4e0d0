import {definePlugin, isArrayOfObjectsInputProps, isObjectInputProps, type InputProps} from 'sanity'
import {STARTERS} from '../../../schemas/publishing/starters.ts'
import {hasAddress} from '../../../schemas/rules/paths.ts'
import {useScheduleBadge} from '../actions/schedule.tsx'
import {SectionsInput} from '../sharing/sections-input.tsx'
import {AddressInput} from './address-input.tsx'

function Input(props: InputProps) {
  const {name} = props.schemaType
  if (name === 'sections' && isArrayOfObjectsInputProps(props)) return <SectionsInput {...props} />
  if (name === 'slug' && isObjectInputProps(props)) return <AddressInput {...props} />
  return props.renderDefault(props)
}

/** Starters, tidy addresses, shared sections and the badge of a scheduled document. */
export const publishing = definePlugin({
  name: 'publishing',
  schema: {
    templates: (stock) => [
      ...STARTERS.map((starter) => ({...starter, schemaType: 'page'})),
      ...stock.map((template) =>
        template.id === 'page' ? {...template, title: 'Empty page'} : template,
      ),
    ],
  },
  form: {components: {input: Input}},
  document: {
    badges: (stock, {schemaType}) =>
      hasAddress(schemaType) ? [...stock, useScheduleBadge] : stock,
  },
})
