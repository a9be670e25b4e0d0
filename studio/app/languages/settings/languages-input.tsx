import {AddIcon} from '@sanity/icons/Add'
import {Button, Card, Flex, Stack, Text} from '@sanity/ui'
import {useState} from 'react'
import {set, type ObjectInputProps} from 'sanity'
import {languagesOf} from '../../../../schemas/languages/languages.ts'
import {languageName} from '../../../../schemas/languages/names.ts'
import {useModel} from '../../config/model-context.tsx'
import {Buttons, Caution} from '../../parts/layout.tsx'
import {useLanguages} from '../site-languages.tsx'
import {ChangeDialog, type Asked} from './change-dialog.tsx'
import {storedOf} from './changes.ts'

type Props = Pick<ObjectInputProps, 'value' | 'readOnly' | 'onChange'>

export function LanguagesInput({value, readOnly, onChange}: Props) {
  const languages = languagesOf({languages: value}, useModel().translatable)
  const published = useLanguages()
  const [asked, setAsked] = useState<Asked>()
  const {offered, original} = languages
  const isPending =
    published && JSON.stringify(storedOf(published)) !== JSON.stringify(storedOf(languages))

  const button = (text: string, question: Asked) => (
    <Button
      text={text}
      mode="ghost"
      fontSize={1}
      padding={2}
      tone={question.kind === 'remove' ? 'critical' : 'default'}
      disabled={readOnly}
      onClick={() => setAsked(question)}
    />
  )

  return (
    <Stack gap={2}>
      {offered.map((language, index) => (
        <Card
          key={language}
          as="section"
          aria-label={languageName(language)}
          border
          radius={2}
          padding={3}
        >
          <Flex align="center" gap={3} wrap="wrap">
            <Stack gap={3} style={{flex: '1 1 10rem'}}>
              <Text weight="medium">{languageName(language)}</Text>
              <Text size={1} muted>
                {index === 0 ? 'The default, with no prefix' : `Under /${language}`}
              </Text>
            </Stack>
            <Buttons>
              {language === original && button('Correct the language…', {kind: 'correct'})}
              {index > 0 && button('Make default…', {kind: 'makeDefault', language})}
              {index > 0 && button('Remove…', {kind: 'remove', language})}
            </Buttons>
          </Flex>
        </Card>
      ))}
      <Button
        text="Add a language…"
        icon={AddIcon}
        mode="ghost"
        disabled={readOnly}
        onClick={() => setAsked({kind: 'add'})}
      />
      {isPending && <Caution>This takes effect when you publish the settings.</Caution>}
      {asked && (
        <ChangeDialog
          asked={asked}
          languages={languages}
          onChange={(next) => onChange(set(storedOf(next)))}
          onClose={() => setAsked(undefined)}
        />
      )}
    </Stack>
  )
}
