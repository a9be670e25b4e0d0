import {filter, firstValueFrom} from 'rxjs'
import {useClient, useDocumentStore, useCurrentUser, type SanityDocument} from 'sanity'
import type {Languages} from '../../../../schemas/languages/languages.ts'
import {languageName} from '../../../../schemas/languages/names.ts'
import {savedStatesOf} from '../../actions/verdict.ts'
import {useModel} from '../../config/model-context.tsx'
import {API} from '../../data/use-live-query.ts'
import {useAttempt} from '../../parts/use-attempt.ts'
import {useCommit} from '../../parts/use-change.ts'
import {translationOf, type Translation, linkingOf} from './translation.ts'
import {useOpenVersion} from './use-open-version.ts'
import {canPublish} from '../../config/roles.ts'
import {useLanguages} from '../site-languages.tsx'

export function useTranslate(id: string, type: string, languages: Languages) {
  const client = useClient(API)
  const store = useDocumentStore()
  const model = useModel()
  const commit = useCommit()
  const open = useOpenVersion()
  const mayPublish = canPublish(useCurrentUser())
  const {attempt, busy} = useAttempt('No translation was made')

  const translate = (language: string) =>
    attempt(`The ${languageName(language)} version is ready to translate`, async () => {
      // What was typed a moment ago belongs in the copy.
      await firstValueFrom(savedStatesOf(store, id, type).pipe(filter(Boolean)))
      let made: Translation | undefined
      await commit(async () => {
        made = await translationOf(client, model, languages, id, language, mayPublish)
        return made.mutations
      })
      if (made) await open(made)
    })
  return {translate, busy}
}

/** Returns the function to call before a draft goes live. */
export function useLinkTranslation() {
  const client = useClient(API)
  const commit = useCommit()
  const languages = useLanguages()
  return async (draft: SanityDocument) =>
    languages && commit(() => linkingOf(client, draft, languages))
}
