import '@fontsource-variable/bricolage-grotesque/wght.css'
import '@fontsource-variable/fraunces/wght.css'
import '@fontsource-variable/funnel-display/wght.css'
import '@fontsource-variable/funnel-sans/wght.css'
import '@fontsource-variable/inter/wght.css'
import '@fontsource-variable/source-serif-4/wght.css'
import '@fontsource-variable/fraunces/wght-italic.css'
import type {ThemeFont} from '../../../../schemas/theme/theme.ts'
import {useModel} from '../../config/model-context.tsx'

export const familyOf = ({family, kind}: ThemeFont) => `${JSON.stringify(family)}, ${kind}`

/** A project's own fonts, for what shows the theme. Ours come with this file. */
export function ThemeFonts() {
  const sheets = [...useModel().looks.fonts.values()].flatMap(({css = []}) => css)
  return sheets.length > 0 && <style>{sheets.join('\n')}</style>
}
