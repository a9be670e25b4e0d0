import {Stack} from '@sanity/ui'
import type {ReactNode} from 'react'
import {definePlugin, getPublishedId, useCurrentUser, useFormValue, type InputProps} from 'sanity'
import {kindOf} from '../../../../schemas/forms/read-questions.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import type {StudioSettings} from '../../../../schemas/rules/studio-settings.ts'
import {seesInbox} from '../../config/roles.ts'
import {Caution} from '../../parts/layout.tsx'
import {GivenFile} from './given-file.tsx'

const HOSTED = 'This site is on hosted Sanity, where anyone with its address can fetch a file.'

function FileOfForm({isHosted}: {isHosted: boolean}) {
  const [document, user] = [useFormValue([]), useCurrentUser()]
  const id = stringAt(document, '_id')
  if (!id || stringAt(document, '_type') !== 'form') return null
  if (isHosted)
    return (
      <Caution>
        {HOSTED} So a form cannot give one here, and its senders get only the message. Choose a page
        with a download instead.
      </Caution>
    )
  if (!seesInbox(user))
    return (
      <Caution>
        The file is private, so only an editor or an administrator can see or upload it. Until there
        is one, senders get only the message.
      </Caution>
    )
  const form = getPublishedId(id)
  return <GivenFile key={form} form={form} original={stringAt(document, 'translationOf')} />
}

const NoFileFields = () => (
  <Caution>
    {HOSTED} So visitors are not shown a File field. Remove it, or ask for a link in a text field.
  </Caution>
)

const stacked = (first: ReactNode, second: ReactNode) => (
  <Stack gap={3}>
    {first}
    {second}
  </Stack>
)

/** The same tree whatever the value, or an input would lose the focus when a note appears. */
function inputWithFiles(props: InputProps, isHosted: boolean) {
  const {path, value, schemaType} = props
  const input = props.renderDefault(props)
  if (path.length === 1 && path[0] === 'sequel')
    return stacked(input, value === 'file' && <FileOfForm isHosted={isHosted} />)
  if (!isHosted) return input
  if (schemaType.name === 'fileField') return stacked(<NoFileFields />, input)
  if (!('of' in schemaType) || !schemaType.of.some(({name}) => name === 'fileField')) return input
  const hasOne = Array.isArray(value) && value.some((field) => kindOf(field) === 'file')
  return stacked(hasOne && <NoFileFields />, input)
}

/** The file that a form gives, and why hosted Sanity can neither give nor take one. */
export const formFiles = definePlugin<StudioSettings>(({hosted}) => ({
  name: 'form-files',
  form: {components: {input: (props) => inputWithFiles(props, Boolean(hosted))}},
}))
