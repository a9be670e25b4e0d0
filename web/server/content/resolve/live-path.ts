import {LANGUAGE_FIELDS} from '../../../../schemas/languages/languages.ts'
import {pathOf} from '../../../../schemas/model/routing.ts'
import {instantOf} from '../../../../schemas/rules/dates.ts'
import {valueAt} from '../../../../schemas/rules/records.ts'
import {tokenOf, type Scope} from './scope.ts'

/** All that `livePathOf` reads. Editing another field changes no address. */
export const ADDRESS_FIELDS = ['kind', 'slug', 'publishedAt', ...LANGUAGE_FIELDS]

/** Where visitors find a document now. A post has no address before its date, or if that is unreadable. */
export function livePathOf(
  document: unknown,
  {timeline, preview, routing}: Scope,
): string | undefined {
  const date = valueAt(document, '_type') === 'post' ? valueAt(document, 'publishedAt') : undefined
  const waits = Boolean(date) && !timeline.hasPassed(instantOf(tokenOf(date)))
  return waits && preview !== 'editable' ? undefined : pathOf(document, routing)
}
