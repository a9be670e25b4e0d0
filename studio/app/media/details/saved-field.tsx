import {TextInput} from '@sanity/ui'
import {useEffect, useEffectEvent, useState} from 'react'
import type {Mutation} from '../../../../schemas/inbox/mutations.ts'
import {Labelled} from '../../parts/layout.tsx'
import {useChange} from '../../parts/use-change.ts'

interface SavedFieldProps {
  label: string
  value: string
  lang?: string
  placeholder?: string
  readOnly: boolean
  saving: (text: string) => Mutation[]
}

/** As elsewhere in the Studio there is no Save button: leaving the field saves it, in whatever way. */
export function SavedField({label, value, saving, ...input}: SavedFieldProps) {
  const {change} = useChange()
  // What was typed shows until the stored value has moved on.
  const [edit, setEdit] = useState<{text: string; over: string; isSaved?: boolean}>()
  const typed = edit && (!edit.isSaved || edit.over === value) ? edit : undefined

  async function save() {
    if (!typed || typed.isSaved || !(await change('Saved', () => saving(typed.text.trim())))) return
    setEdit((now) => (now === typed ? {...now, isSaved: true} : now))
  }
  const onLeave = useEffectEvent(save)
  useEffect(() => () => void onLeave(), [])

  return (
    <Labelled label={label}>
      <TextInput
        {...input}
        dir="auto"
        value={typed?.text ?? value}
        onChange={({currentTarget}) => setEdit({text: currentTarget.value, over: value})}
        onBlur={() => void save()}
        onKeyDown={({key}) => key === 'Enter' && void save()}
      />
    </Labelled>
  )
}
