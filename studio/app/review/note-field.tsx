import {TextArea} from '@sanity/ui'
import {MOST_NOTE_LENGTH} from '../../../schemas/publishing/review.ts'
import {Labelled} from '../parts/layout.tsx'

interface NoteProps {
  label: string
  value: string
  onChange: (note: string) => void
}

export const NoteField = ({label, value, onChange}: NoteProps) => (
  <Labelled label={label}>
    <TextArea
      rows={4}
      maxLength={MOST_NOTE_LENGTH}
      value={value}
      onChange={({currentTarget}) => onChange(currentTarget.value)}
    />
  </Labelled>
)
