import {useMemo} from 'react'
import {useFormValue} from 'sanity'
import {lookFields} from '../../../../schemas/fields/look.ts'
import {valueAt, type UnknownRecord} from '../../../../schemas/rules/records.ts'
import {themeOf} from '../../../../schemas/theme/theme.ts'
import {useModel} from '../../config/model-context.tsx'

/** The theme that the settings in the form make, or would make with another preset. */
export function useTheme(preset?: string) {
  const {looks} = useModel()
  const settings = useFormValue([])
  const look = JSON.stringify(
    Object.fromEntries(lookFields.map(({name}) => [name, valueAt(settings, name)])),
  )
  return useMemo(() => {
    const chosen: UnknownRecord = JSON.parse(look)
    return themeOf({...chosen, preset: preset ?? chosen.preset}, looks)
  }, [look, preset, looks])
}
