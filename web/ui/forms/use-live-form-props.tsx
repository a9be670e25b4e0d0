import {styled} from 'styled-components'
import type {FormSetup} from '../../../schemas/forms/setup.ts'
import type {FormSpec} from '../../../schemas/forms/spec.ts'
import {foreign} from '../language/reading.ts'
import {Portable} from '../text/portable.tsx'
import {Prose} from '../text/prose.ts'
import {useView} from '../view-context.ts'
import type {LiveFormProps} from './use-form.ts'

const SmallPrint = styled(Prose)`
  color: var(--muted);
  font-size: 0.875rem;
`

/** What a form's island needs from its section and from the page around it. */
export function useLiveFormProps(
  section: {_key: string; setup: FormSetup},
  spec: FormSpec,
): LiveFormProps {
  const {submission} = useView()
  const {privacyNote, privacyNoteIn} = section.setup
  return {
    _key: section._key,
    spec,
    submission: submission?.values.section === section._key ? submission : undefined,
    children: privacyNote.length > 0 && (
      <SmallPrint {...foreign(privacyNoteIn)}>
        <Portable value={privacyNote} />
      </SmallPrint>
    ),
  }
}
