import {Grid, Select, TextInput} from '@sanity/ui'
import {tagOf} from '../../../../schemas/languages/languages.ts'
import {languageName} from '../../../../schemas/languages/names.ts'
import {Labelled} from '../../parts/layout.tsx'

const COMMON =
  `ar bg bn ca cs cy da de el en en-gb es et eu fa fi fil fr fr-ca ga he hi hr hu id is it ja ko lt
  lv ms nb nl pl pt pt-br ro ru sk sl sr sv sw ta th tr uk ur vi zh-hans zh-hant`.split(/\s+/)

interface PickerProps {
  code: string
  without: string[]
  onChange: (code: string) => void
}

export function LanguagePicker({code, without, onChange}: PickerProps) {
  const tag = tagOf(code)
  const choices = [
    ...new Set([...COMMON.filter((each) => !without.includes(each)), tag ?? []].flat()),
  ]
    .map((value) => ({value, name: languageName(value)}))
    .toSorted((a, b) => a.name.localeCompare(b.name))
  return (
    <Grid gridTemplateColumns={[1, 2]} gap={3}>
      <Labelled label="Language">
        <Select value={tag ?? ''} onChange={({currentTarget}) => onChange(currentTarget.value)}>
          <option value="">Choose one</option>
          {choices.map(({value, name}) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </Select>
      </Labelled>
      <Labelled label="Or type any code">
        <TextInput
          placeholder="pt-BR"
          value={code}
          onChange={({currentTarget}) => onChange(currentTarget.value)}
        />
      </Labelled>
    </Grid>
  )
}
