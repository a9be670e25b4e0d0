import {Box, Card, Stack, Text} from '@sanity/ui'
import {useEffect, useRef} from 'react'
import {useSchema, type DocumentInspector, type DocumentInspectorProps} from 'sanity'
import {useDocumentPane} from 'sanity/structure'
import type {Languages} from '../../../../schemas/languages/languages.ts'
import {directionOf, languageName} from '../../../../schemas/languages/names.ts'
import {stringAt, valueAt} from '../../../../schemas/rules/records.ts'
import {useLiveQuery} from '../../data/use-live-query.ts'
import {Empty, Loading, Typed} from '../../parts/layout.tsx'
import {useLanguages} from '../site-languages.tsx'
import type {Version} from './family.ts'
import {chaptersOf, type Chapter} from './passages.ts'
import {useFamily} from './use-family.ts'
import {InspectorFrame} from '../../parts/inspector-frame.tsx'

function Words({chapter, language, isOpen}: {chapter: Chapter; language: string; isOpen: boolean}) {
  const card = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (isOpen) card.current?.scrollIntoView({block: 'nearest'})
  }, [isOpen])
  return (
    <Card ref={card} padding={3} radius={2} tone={isOpen ? 'primary' : 'default'}>
      <Stack gap={4}>
        {chapter.title && (
          <Text size={1} weight="semibold">
            {chapter.title}
          </Text>
        )}
        {chapter.passages.map(({label, text}, index, all) => (
          <Stack key={index} gap={3}>
            {label !== all[index - 1]?.label && (
              <Text size={0} muted>
                {label}
              </Text>
            )}
            <Typed size={1} lang={language} dir={directionOf(language)}>
              {text}
            </Typed>
          </Stack>
        ))}
      </Stack>
    </Card>
  )
}

function Original({original, type}: {original: Version; type: string}) {
  const {id, language} = original
  const stored = useLiveQuery<unknown>(
    'coalesce(*[_id == $draft][0], *[_id == $id][0])',
    '_id in [$id, $draft]',
    {id, draft: `drafts.${id}`},
  )
  const schemaType = useSchema().get(type)
  const {openPath, focusPath} = useDocumentPane()
  const [field, item] = openPath.length > 0 ? openPath : focusPath
  const open = [stringAt(field), `${stringAt(field)}.${stringAt(item, '_key')}`]
  if (stored === undefined) return <Loading />
  return (
    <Stack gap={1} padding={2}>
      <Box padding={3}>
        <Typed size={1} muted>
          {languageName(language)},{' '}
          {valueAt(stored, '_id') === id ? 'as it is published' : 'with unpublished changes'}
        </Typed>
      </Box>
      {chaptersOf(stored, schemaType).map((chapter) => (
        <Words
          key={chapter.key}
          chapter={chapter}
          language={language}
          isOpen={open.includes(chapter.key)}
        />
      ))}
    </Stack>
  )
}

function Found({
  documentId,
  documentType,
  languages,
}: DocumentInspectorProps & {languages: Languages}) {
  const family = useFamily(documentId, useDocumentPane().value, languages)
  if (!family) return <Loading />
  const original = family.versions.find(({id}) => id === family.originalId)
  if (!original) return <Empty>The original has been deleted.</Empty>
  if (original.id === documentId) return <Empty>This is the original.</Empty>
  // By the translation's own type, so that the settings show only the words that can be translated.
  return <Original original={original} type={documentType} />
}

function Inspector(props: DocumentInspectorProps) {
  const languages = useLanguages()
  return (
    <InspectorFrame
      title="The original"
      closeButtonLabel="Close the original"
      onClose={props.onClose}
    >
      <Card flex={1} overflow="auto">
        {languages && <Found key={props.documentId} {...props} languages={languages} />}
      </Card>
    </InspectorFrame>
  )
}

/** The words of the original, beside its translation. The language bar opens it, so no menu lists it. */
export const originalInspector: DocumentInspector = {
  name: 'original',
  component: Inspector,
  useMenuItem: () => ({title: 'The original', hidden: true}),
}
