import {set, useFormValue, type ObjectInputProps} from 'sanity'
import {decodePath, tidyPath, tidySlug} from '../../../schemas/rules/paths.ts'
import {stringAt} from '../../../schemas/rules/records.ts'
import {withoutAccents} from '../../../schemas/rules/romanise.ts'

/** Puts a typed address into its one form when the editor leaves the field. */
export function AddressInput(props: ObjectInputProps) {
  const tidy = useFormValue(['_type']) === 'page' ? tidyPath : tidySlug
  async function tidyTyped() {
    const typed = stringAt(props.value, 'current')
    if (!typed || props.readOnly || tidy(typed) === typed) return
    props.onChange(set(tidy(await withoutAccents(decodePath(typed))), ['current']))
  }
  return <div onBlur={() => void tidyTyped()}>{props.renderDefault(props)}</div>
}
