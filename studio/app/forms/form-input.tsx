import {Button, Stack} from '@sanity/ui'
import {set, useClient, type ObjectInputProps} from 'sanity'
import {CONTACT_FORM_ID} from '../../../schemas/forms/standard-forms.ts'
import {isMultilingual} from '../../../schemas/languages/languages.ts'
import {publishedIdOf} from '../../../schemas/rules/ids.ts'
import {stringAt, valueAt} from '../../../schemas/rules/records.ts'
import {API} from '../data/use-live-query.ts'
import {useLanguages} from '../languages/site-languages.tsx'
import {Buttons, Typed} from '../parts/layout.tsx'
import {useAttempt} from '../parts/use-attempt.ts'
import {startingContactForm} from './starting-forms.ts'
import {WhoIsTold} from './who-is-told.tsx'

/** The preview opens a document by its id alone, and so with no template. */
function StandardForm({onChange, readOnly}: ObjectInputProps) {
  const client = useClient(API)
  const languages = useLanguages()
  const {attempt, busy} = useAttempt()
  const start = async () => {
    const standard = languages && (await startingContactForm(client, languages))
    onChange(Object.entries(standard ?? {}).map(([name, value]) => set(value, [name])))
  }
  return (
    <>
      <Typed size={1}>The site shows its standard contact form until you publish your own.</Typed>
      <Buttons>
        <Button
          text="Start from the standard form"
          tone="primary"
          disabled={readOnly || busy || !languages}
          onClick={() => void attempt('It is yours to change', start)}
        />
      </Buttons>
    </>
  )
}

export function FormInput(props: ObjectInputProps) {
  const {value} = props
  const languages = useLanguages()
  const isContact = publishedIdOf(stringAt(value, '_id') ?? '') === CONTACT_FORM_ID
  const isUnstarted = isContact && !valueAt(value, 'fields') && !valueAt(value, 'title')
  return (
    <Stack gap={4}>
      <WhoIsTold form={value} />
      {isContact && languages && isMultilingual(languages) && (
        <Typed size={1} muted>
          Once published, this is also shown in each language that has no translation of it.
        </Typed>
      )}
      {isUnstarted ? <StandardForm {...props} /> : props.renderDefault(props)}
    </Stack>
  )
}
