import {AddIcon} from '@sanity/icons/Add'
import {Box, Button, Card, Flex, Stack} from '@sanity/ui'
import {type MouseEvent} from 'react'
import {useCurrentUser} from 'sanity'
import {useDocumentPane} from 'sanity/structure'
import {languageOf, type Languages} from '../../../../schemas/languages/languages.ts'
import {languageName} from '../../../../schemas/languages/names.ts'
import {iconOf} from '../../config/icons.tsx'
import {canEdit} from '../../config/roles.ts'
import {Caution, shortMoment, Typed} from '../../parts/layout.tsx'
import {languageInId, singletonOf} from '../singletons.ts'
import {hasTranslations, useLanguages} from '../site-languages.tsx'
import {overtakenAt, type Version} from './family.ts'
import {originalInspector} from './original-inspector.tsx'
import {useFamily} from './use-family.ts'
import {useOpenVersion} from './use-open-version.ts'
import {useTranslate} from './use-translate.ts'

const eye = iconOf('eye')

interface BarProps {
  id: string
  type: string
  value: unknown
}

function labelOf(language: string, version: Version | undefined) {
  const state = version?.published ? (version.draft ? 'edited' : 'published') : 'draft'
  return `${languageName(language)} · ${version ? state : 'new'}`
}

function Versions({
  id,
  type,
  value,
  languages,
  own,
}: BarProps & {languages: Languages; own: string}) {
  const family = useFamily(id, value, languages)
  const {translate, busy} = useTranslate(id, type, languages)
  const open = useOpenVersion()
  const {openInspector, closeInspector, inspector} = useDocumentPane()
  const mayTranslate = canEdit(useCurrentUser())

  const self = family?.versions.find((each) => each.id === id)
  const versionIn = (language: string) =>
    language === own ? self : family?.versions.find((each) => each.language === language)
  const listed = new Set([
    ...languages.offered,
    own,
    ...(singletonOf(id) ? [languages.original] : []),
  ])
  const hasSource = Boolean(self ?? singletonOf(id))
  const hasOriginal = family?.versions.some(
    (each) => each.id !== id && each.id === family.originalId,
  )
  const overtaken = family && overtakenAt(id, family)
  const isComparing = inspector?.name === originalInspector.name

  function buttonFor(language: string) {
    const version = versionIn(language)
    const look = {mode: 'bleed', fontSize: 1, padding: 2, gap: 2} as const
    if (language === own) {
      const text = family ? labelOf(language, version) : languageName(language)
      return <Button key={language} {...look} as="span" aria-current selected text={text} />
    }
    if (!family) return null
    // The second half of a double click lands on the form that the first has opened.
    const once = (act: () => Promise<unknown>) => (event: MouseEvent) => {
      if (event.detail < 2) void act()
    }
    return version ? (
      <Button
        key={language}
        {...look}
        text={labelOf(language, version)}
        onClick={once(() => open(version))}
      />
    ) : (
      <Button
        key={language}
        {...look}
        icon={AddIcon}
        tone="primary"
        text={languageName(language)}
        aria-label={`Translate into ${languageName(language)}`}
        disabled={busy || !mayTranslate || !hasSource}
        onClick={once(() => translate(language))}
      />
    )
  }

  return (
    <>
      <Card as="nav" aria-label="Languages" border radius={2} padding={1}>
        <Flex wrap="wrap" align="center" gap={1}>
          {[...listed].map(buttonFor)}
          <Box flex={1} />
          {hasOriginal && (
            <Button
              mode="bleed"
              fontSize={1}
              padding={2}
              gap={2}
              icon={eye}
              text={isComparing ? 'Hide the original' : 'Show the original'}
              onClick={() => (isComparing ? closeInspector : openInspector)(originalInspector.name)}
            />
          )}
        </Flex>
      </Card>
      {family && !self && singletonOf(id)?.id !== id && (
        <Typed size={1} muted>
          {languageInId(id)
            ? 'This is not translated yet. Your first change here starts the translation.'
            : 'It can be translated once you have written something.'}
        </Typed>
      )}
      {overtaken && (
        <Caution>
          The original is newer: it was published on {shortMoment(overtaken)}, after the last change
          here.
        </Caution>
      )}
    </>
  )
}

/** Above a form: the document's language, and the way to each of its other versions. */
export function LanguageBar(props: BarProps) {
  const languages = useLanguages()
  if (!languages) return null
  const own = languageInId(props.id) ?? languageOf(props.value, languages)
  const isHidden = !languages.offered.includes(own) && singletonOf(props.id)?.id !== props.id
  if (!hasTranslations(languages) && !isHidden) return null
  return (
    <Stack gap={3} marginBottom={4}>
      {hasTranslations(languages) && <Versions {...props} languages={languages} own={own} />}
      {isHidden && (
        <Caution>
          Visitors do not see this. It is in {languageName(own)}, which is not listed under Site
          settings, Language.
        </Caution>
      )}
    </Stack>
  )
}
