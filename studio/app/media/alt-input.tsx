import {useCallback} from 'react'
import {useClient, useFormValue, type StringInputProps} from 'sanity'
import {languageOf} from '../../../schemas/languages/languages.ts'
import {defaultAltOf} from '../../../schemas/media/default-alt.ts'
import {stringAt} from '../../../schemas/rules/records.ts'
import {API} from '../data/use-live-query.ts'
import {useLanguages} from '../languages/site-languages.tsx'
import {useLoaded} from '../parts/use-loaded.ts'

/** An empty alternative text shows the library's, which visitors then get. */
export function AltInput(props: StringInputProps) {
  const client = useClient(API)
  const languages = useLanguages()
  const [_type, language] = [useFormValue(['_type']), useFormValue(['language'])]
  const picture = useFormValue(props.path.slice(0, -1))
  const id = props.value ? undefined : stringAt(picture, 'asset', '_ref')
  const load = useCallback(async () => id && client.getDocument(id), [client, id])
  const asset = useLoaded(load).value
  const placeholder = languages && defaultAltOf(asset, languageOf({_type, language}, languages))
  return props.renderDefault(
    placeholder ? {...props, elementProps: {...props.elementProps, placeholder}} : props,
  )
}
