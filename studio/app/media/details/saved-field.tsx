import {TextInput} from '@sanity/ui'
import {useEffect, useEffectEvent, useRef, useState} from 'react'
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
  const [edit, setEdit] = useState<{text: string; over: string; isSaved?: boolean}>()
  const saves = useRef({sent: edit, last: Promise.resolve()})
  // What was typed shows until the stored value has moved on.
  if (edit?.isSaved && edit.over !== value) setEdit(undefined)

  async function send({text}: {text: string}) {
    if (await change('Saved', () => saving(text.trim())))
      setEdit((now) => (now === edit && now ? {...now, isSaved: true} : now))
    else saves.current.sent = undefined
  }

  function save() {
    const {sent, last} = saves.current
    if (edit && !edit.isSaved && edit !== sent)
      saves.current = {sent: edit, last: last.then(() => send(edit))}
  }
  const onLeave = useEffectEvent(save)
  useEffect(() => () => onLeave(), [])

  return (
    <Labelled label={label}>
      <TextInput
        {...input}
        dir="auto"
        value={edit?.text ?? value}
        onChange={({currentTarget}) => setEdit({text: currentTarget.value, over: value})}
        onBlur={save}
        onKeyDown={({key}) => key === 'Enter' && save()}
      />
    </Labelled>
  )
}
