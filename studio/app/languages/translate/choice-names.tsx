// The original says which choices there are. A translation only names them.
import {Stack, TextInput} from '@sanity/ui'
import {insert, set, setIfMissing, unset, useFormValue, type ArrayOfObjectsInputProps} from 'sanity'
import {formSettingsIn} from '../../../../schemas/forms/standard-wording.ts'
import {en} from '../../../../schemas/languages/catalogues/en.ts'
import {publishedIdOf, SINGLETON_IDS} from '../../../../schemas/rules/ids.ts'
import {listAt, stringAt, valueAt} from '../../../../schemas/rules/records.ts'
import {useLiveQuery} from '../../data/use-live-query.ts'
import {useNamed} from '../../inputs/choice-input.tsx'
import {Labelled, Loading, Typed} from '../../parts/layout.tsx'
import {languageInId} from '../singletons.ts'

interface NamesProps {
  input: ArrayOfObjectsInputProps
  choices: {value: string; title: string}[] | undefined
  /** The fields of a stored item. */
  fields: {code: string; name: string}
}

function Names({input, choices, fields}: NamesProps) {
  const {value: items = [], onChange, readOnly, schemaType} = input
  const itemFor = (code: string) => items.find((item) => valueAt(item, fields.code) === code)

  function rename(code: string, name: string) {
    const {_key = code} = itemFor(code) ?? {}
    if (!name) return onChange(unset([{_key}]))
    if (itemFor(code)) return onChange(set(name, [{_key}, fields.name]))
    const item = {_key, _type: schemaType.of[0]?.name, [fields.code]: code, [fields.name]: name}
    onChange([setIfMissing([]), unset([{_key}]), insert([item], 'after', [-1])])
  }

  if (!choices) return <Loading />
  return (
    <Stack gap={4} paddingTop={2}>
      {choices.map(({value: code, title}) => {
        const name = valueAt(itemFor(code), fields.name)
        return (
          <Labelled key={code} label={title}>
            <TextInput
              dir="auto"
              readOnly={readOnly}
              value={typeof name === 'string' ? name : ''}
              onChange={({currentTarget}) => rename(code, currentTarget.value)}
            />
          </Labelled>
        )
      })}
      <Typed size={1} muted>
        They are added, removed and put in order once, for every language.
      </Typed>
    </Stack>
  )
}

function OptionNames(input: ArrayOfObjectsInputProps) {
  const id = SINGLETON_IDS.formSettings
  const original = useLiveQuery<unknown>(
    'coalesce(*[_id == $draft][0], *[_id == $id][0]) {projectTypes, budgets}',
    '_id in [$id, $draft]',
    {id, draft: `drafts.${id}`},
  )
  const choices = listAt(formSettingsIn(original, original, en), stringAt(input.path[0]) ?? '').map(
    (each) => ({value: stringAt(each, 'value') ?? '', title: stringAt(each, 'label') ?? ''}),
  )
  const known = original === undefined ? undefined : choices
  return <Names input={input} choices={known} fields={{code: 'value', name: 'label'}} />
}

export function OptionsInput(props: ArrayOfObjectsInputProps) {
  const isTranslation = languageInId(publishedIdOf(stringAt(useFormValue(['_id'])) ?? ''))
  return isTranslation ? <OptionNames {...props} /> : props.renderDefault(props)
}

export function CategoryNamesInput(input: ArrayOfObjectsInputProps) {
  const choices = useNamed(undefined)?.categories
  return <Names input={input} choices={choices} fields={{code: 'code', name: 'title'}} />
}
