import {useFormValue} from 'sanity'
import {isRecord} from '../../../../schemas/rules/records.ts'
import {themeOf} from '../../../../schemas/theme/theme.ts'
import {useModel} from '../../config/model-context.tsx'

/** The theme that the settings in the form make, or would make with another preset. */
export function useTheme(preset?: string) {
  const settings = useFormValue([])
  return themeOf({...(isRecord(settings) && settings), ...(preset && {preset})}, useModel().looks)
}
