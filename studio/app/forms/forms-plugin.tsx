import {definePlugin, isArrayOfObjectsInputProps, isObjectInputProps, type InputProps} from 'sanity'
import type {LanguageFeed} from '../languages/site-languages.tsx'
import {ConditionInput} from './condition-input.tsx'
import {FormInput} from './form-input.tsx'
import {InlineOptions} from './inline-options.tsx'
import {withForms} from './starting-forms.ts'

/** By place, so that any document with a list of questions gets these. */
function Input(props: InputProps) {
  const {path, schemaType} = props
  if (path.length === 0 && schemaType.name === 'form' && isObjectInputProps(props))
    return <FormInput {...props} />
  const part = path.at(-3) === 'fields' && path.at(-1)
  if (part === 'showIf' && isObjectInputProps(props)) return <ConditionInput {...props} />
  if (
    part === 'options' &&
    isArrayOfObjectsInputProps(props) &&
    props.schemaType.of[0]?.name === 'option'
  )
    return <InlineOptions {...props} />
  return props.renderDefault(props)
}

export const formsPlugin = definePlugin<{feed: LanguageFeed}>(({feed}) => ({
  name: 'forms',
  schema: {templates: (stock) => withForms(stock, feed)},
  form: {components: {input: Input}},
}))
