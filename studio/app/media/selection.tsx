import {Button, TextInput} from '@sanity/ui'
import {useState} from 'react'
import {Ask} from '../parts/ask.tsx'
import {Buttons, Labelled} from '../parts/layout.tsx'
import {counted, readTags} from './assets.ts'
import {DeleteFiles} from './delete-files.tsx'
import {retagging} from './edits.ts'

/** So many fit in one query and one transaction. */
const MOST = 500

function TagFiles({ids, onClose}: {ids: string[]; onClose: (changed: boolean) => void}) {
  const [text, setText] = useState('')
  const tags = readTags(text)
  return (
    <Ask
      title={`Tag ${counted(ids.length, 'file')}`}
      action="Add"
      done="Tagged"
      mutations={tags.length > 0 ? () => ids.flatMap((id) => retagging(id, [], tags)) : undefined}
      onClose={onClose}
    >
      <Labelled label="Tags to add, with commas between them">
        <TextInput value={text} onChange={({currentTarget}) => setText(currentTarget.value)} />
      </Labelled>
    </Ask>
  )
}

interface SelectionProps {
  /** What the filter lets through. Nothing else is acted on, even if it was selected before. */
  found: string[]
  marked: ReadonlySet<string>
  onChange: (marked: Set<string>) => void
}

export function Selection({found, marked, onChange}: SelectionProps) {
  const [asking, setAsking] = useState<{Question: typeof TagFiles; ids: string[]}>()
  const ids = found.filter((id) => marked.has(id))
  function onClose(changed: boolean) {
    setAsking(undefined)
    if (changed) onChange(new Set())
  }
  return (
    <Buttons>
      {ids.length > 0 ? (
        <>
          <Button
            text={`Tag ${ids.length}…`}
            mode="ghost"
            onClick={() => setAsking({Question: TagFiles, ids})}
          />
          <Button
            text={`Delete ${ids.length}…`}
            mode="ghost"
            tone="critical"
            onClick={() => setAsking({Question: DeleteFiles, ids})}
          />
          <Button text="Select none" mode="bleed" onClick={() => onChange(new Set())} />
        </>
      ) : (
        <Button
          text={found.length > MOST ? `Select the first ${MOST}` : 'Select all'}
          mode="bleed"
          onClick={() => onChange(new Set(found.slice(0, MOST)))}
        />
      )}
      {asking && <asking.Question ids={asking.ids} onClose={onClose} />}
    </Buttons>
  )
}
