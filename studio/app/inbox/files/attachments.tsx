import {Stack, Text} from '@sanity/ui'
import {readPrivateFile} from '../../../../schemas/forms/private-files.ts'
import type {Lead} from '../../../../schemas/inbox/documents.ts'
import {listAt, stringAt} from '../../../../schemas/rules/records.ts'
import {Panel} from '../../parts/layout.tsx'
import {FileLink} from './file-link.tsx'

/** The files that came with a lead, under the labels that they were asked with. */
export function Attachments({lead}: {lead: Lead}) {
  const answers = listAt(lead, 'answers').flatMap((answer) => {
    const files = listAt(answer, 'files').flatMap((file) => readPrivateFile(file) ?? [])
    return files.length > 0 ? {label: stringAt(answer, 'label'), files} : []
  })
  if (answers.length === 0) return null
  return (
    <Panel label="Files">
      {answers.map(({label, files}, index) => (
        <Stack key={index} gap={3}>
          <Text size={1} muted>
            {label}
          </Text>
          {files.map((file) => (
            <FileLink key={file.id} file={file} />
          ))}
        </Stack>
      ))}
      <Text size={1} muted>
        Files are not scanned for viruses.
      </Text>
    </Panel>
  )
}
