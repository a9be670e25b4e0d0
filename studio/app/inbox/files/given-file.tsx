import {Button, Card, Stack, Text} from '@sanity/ui'
import {useRef} from 'react'
import {givenFileIdOf, LINK_DAYS, readPrivateFile} from '../../../../schemas/forms/private-files.ts'
import {useLiveQuery} from '../../data/use-live-query.ts'
import {AskingButton} from '../../parts/ask.tsx'
import {Buttons, Caution, Loading} from '../../parts/layout.tsx'
import {FileLink} from './file-link.tsx'
import {useGiveFile} from './use-give-file.ts'

const QUERY = '{"own": *[_id == $own][0].file, "original": *[_id == $original][0].file}'

/** The file that a form gives. `original` is the form that it translates, if it does. */
export function GivenFile({form, original = form}: {form: string; original?: string}) {
  const ids = {own: givenFileIdOf(form), original: givenFileIdOf(original)}
  const found = useLiveQuery<Record<string, unknown>>(QUERY, '_id in [$own, $original]', ids)
  const {give, isBusy, problem} = useGiveFile(form)
  const picker = useRef<HTMLInputElement>(null)
  if (!found) return <Loading />
  const own = readPrivateFile(found.own)
  const given = own ?? readPrivateFile(found.original)
  return (
    <Card as="section" aria-label="The file" border radius={2} padding={3}>
      <Stack gap={4}>
        {given ? (
          <FileLink file={given} />
        ) : (
          <Caution>This form has no file yet, so its senders get only the message.</Caution>
        )}
        <Text size={1} muted>
          {given && !own && 'This is the original’s file, until you upload one for this language. '}
          A link to it works for {LINK_DAYS} days. A change here applies at once, also to links that
          have been sent.
        </Text>
        {problem && (
          <div role="alert">
            <Caution>{problem}</Caution>
          </div>
        )}
        <Buttons>
          <Button
            text={own ? 'Replace the file' : 'Upload a file'}
            mode="ghost"
            loading={isBusy}
            disabled={isBusy}
            onClick={() => picker.current?.click()}
          />
          {own && (
            <AskingButton
              text="Remove"
              title="Remove this file?"
              action="Remove for good"
              done="Removed"
              mutations={() => [{delete: {id: ids.own}}]}
            >
              <Text size={1}>It cannot be brought back, and links no longer lead to it.</Text>
            </AskingButton>
          )}
        </Buttons>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({currentTarget}) => {
            const [file] = currentTarget.files ?? []
            if (file) give(file)
            // Or choosing the same file again would do nothing.
            currentTarget.value = ''
          }}
        />
      </Stack>
    </Card>
  )
}
