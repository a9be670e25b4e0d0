import {definePlugin, isArrayOfObjectsInputProps, isObjectInputProps, type InputProps} from 'sanity'
import type {Model} from '../../../schemas/model/model.ts'
import {hasAddress} from '../../../schemas/model/routing.ts'
import {startersOf, startingPageOf} from '../../../schemas/publishing/starters.ts'
import type {PageKind} from '../../../schemas/rules/kinds.ts'
import {useScheduleBadge} from '../actions/schedule.tsx'
import {SectionsInput} from '../sharing/sections-input.tsx'
import {AddressInput} from './address-input.tsx'

/** The template for any kind of page, also one that was named after the Studio was loaded. */
export const OF_KIND = 'page-of-kind'

function Input(props: InputProps) {
  const {name} = props.schemaType
  if (name === 'sections' && isArrayOfObjectsInputProps(props)) return <SectionsInput {...props} />
  if (name === 'slug' && props.path.length === 1 && isObjectInputProps(props))
    return <AddressInput {...props} />
  return props.renderDefault(props)
}

/** Starters, tidy addresses, shared sections and the badge of a scheduled document. */
export const publishing = definePlugin<{model: Model; kinds: PageKind[]}>(({model, kinds}) => ({
  name: 'publishing',
  schema: {
    templates: (stock) => [
      ...startersOf(kinds, model).map((starter) => ({...starter, schemaType: 'page'})),
      {
        id: OF_KIND,
        title: 'Page',
        schemaType: 'page',
        parameters: ['kind', 'describes'].map((name) => ({name, type: 'string'})),
        value: ({kind, describes}: {kind: string; describes: string}) =>
          startingPageOf({value: kind, describes}, model),
      },
      ...stock.map((template) =>
        template.id === 'page' ? {...template, title: 'Empty page'} : template,
      ),
    ],
  },
  form: {components: {input: Input}},
  document: {
    badges: (stock, {schemaType}) =>
      hasAddress(schemaType, model) ? [...stock, useScheduleBadge] : stock,
  },
}))
