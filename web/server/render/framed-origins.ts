import {EMBED_SERVICES, OPEN_STREET_MAP} from '../../../schemas/media/embed-services.ts'
import {PLAYER_ORIGINS} from '../../../schemas/media/video-address.ts'
import {isRecord} from '../../../schemas/rules/records.ts'
import type {View} from '../../ui/view.ts'

const BUILT_IN = [...PLAYER_ORIGINS, ...EMBED_SERVICES.map(({origin}) => origin)]

function gather(value: unknown, found: Set<string | undefined>) {
  if (typeof value !== 'object' || value === null) return
  if (isRecord(value)) {
    if (typeof value.frameSrc === 'string') found.add(URL.parse(value.frameSrc)?.origin)
    if (value._type === 'contactDetails' && value.showMap) found.add(OPEN_STREET_MAP)
  }
  for (const inner of Array.isArray(value) ? value : Object.values(value))
    if (typeof inner === 'object') gather(inner, found)
}

/** The built-in origins that a page may come to frame. Nothing that is stored can add another. */
export function framedOriginsOf({site, route}: View) {
  // The live preview changes its content, and its page, under the policy that it was loaded with.
  if (site.preview === 'editable') return BUILT_IN
  const found = new Set<string | undefined>()
  gather(route, found)
  return BUILT_IN.filter((origin) => found.has(origin))
}
