import {useCallback, useState} from 'react'
import {useClient} from 'sanity'
import {tagOf, type Languages} from '../../../../schemas/languages/languages.ts'
import {languageName} from '../../../../schemas/languages/names.ts'
import {API} from '../../data/use-live-query.ts'
import {Confirm} from '../../parts/confirm.tsx'
import {Caution, Typed} from '../../parts/layout.tsx'
import {useLoaded} from '../../parts/use-loaded.ts'
import {Waiting} from '../../parts/waiting.tsx'
import {changed, problemWith, type ChangeKind} from './changes.ts'
import {CENSUS_QUERY, consequencesOf, type Counted} from './consequences.ts'
import {LanguagePicker} from './language-picker.tsx'

/** With no language, the dialog asks for one. */
export interface Asked {
  kind: ChangeKind
  language?: string
}

const wordsFor = (name: string) => ({
  add: {title: 'Add a language', action: 'Add'},
  correct: {title: 'Which language is the site written in?', action: 'Correct it'},
  makeDefault: {title: `Make ${name} the default?`, action: 'Make it the default'},
  remove: {title: `Remove ${name}?`, action: 'Remove'},
})

interface DialogProps {
  asked: Asked
  languages: Languages
  onChange: (next: Languages) => void
  onClose: () => void
}

export function ChangeDialog({
  asked: {kind, language: given},
  languages,
  onChange,
  onClose,
}: DialogProps) {
  const client = useClient(API)
  const {types, offered} = languages
  const census = useLoaded(
    useCallback(
      () => client.fetch<Counted[]>(CENSUS_QUERY, {types: [...types]}, {perspective: 'raw'}),
      [client, types],
    ),
  )
  const [code, setCode] = useState('')
  const problem = code.trim() ? problemWith(code, languages) : undefined
  const language = given ?? (problem ? undefined : tagOf(code))
  const change = language ? {kind, language} : undefined
  const said = change && census.value && consequencesOf(change, languages, census.value)

  return (
    <Confirm
      {...wordsFor(given ? languageName(given) : '')[kind]}
      done="Publish the settings, and it takes effect"
      tone={kind === 'remove' ? 'critical' : 'primary'}
      change={said && (async () => onChange(changed(languages, change)))}
      onClose={onClose}
    >
      {!given && <LanguagePicker code={code} without={offered} onChange={setCode} />}
      {problem && <Caution>{problem}</Caution>}
      {change && !said && <Waiting problem={census.problem} />}
      {said && (
        <Typed size={1} weight="medium">
          Once you publish the settings:
        </Typed>
      )}
      {said?.warnings.map((warning) => (
        <Caution key={warning}>{warning}</Caution>
      ))}
      {said?.facts.map((fact, index) => (
        <Typed key={index} size={1}>
          {fact}
        </Typed>
      ))}
    </Confirm>
  )
}
