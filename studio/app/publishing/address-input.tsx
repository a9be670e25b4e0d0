import {set, useFormValue, type ObjectInputProps} from 'sanity'
import {tidyPath, tidySlug} from '../../../schemas/rules/paths.ts'
import {stringAt} from '../../../schemas/rules/records.ts'

/** Puts a typed address into its one form when the editor leaves the field. */
export function AddressInput(props: ObjectInputProps) {
  const tidy = useFormValue(['_type']) === 'page' ? tidyPath : tidySlug
  function onBlur() {
    const typed = stringAt(props.value, 'current')
    if (typed && !props.readOnly && tidy(typed) !== typed)
      props.onChange(set(tidy(typed), ['current']))
  }
  return <div onBlur={onBlur}>{props.renderDefault(props)}</div>
}
