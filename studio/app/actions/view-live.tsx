import type {DocumentActionComponent} from 'sanity'
import {hasAddress, pathOf} from '../../../schemas/rules/paths.ts'
import {stringAt} from '../../../schemas/rules/records.ts'
import {iconOf} from '../config/icons.tsx'
import {useLiveQuery} from '../data/use-live-query.ts'

const icon = iconOf('globe')

/** Where documents show that no page refers to by name. */
const LISTED_IN: Record<string, string> = {
  teamMember: 'team',
  formSettings: 'contactForm',
  bookingSettings: 'consultationForm',
}

const PUBLIC_PAGE = `_type in ["page", "post", "caseStudy"] && _id in path("*")`
const SHOWN_ON_QUERY = `coalesce(
  *[references($id) && ${PUBLIC_PAGE}][0],
  *[_type == "page" && $section in sections[]._type && ${PUBLIC_PAGE}][0]
) {_type, kind, slug}`

/** Opens the document's page or, if it has none, a page that shows it. */
export const useViewLive: DocumentActionComponent = ({id, type, published}) => {
  const shownOn = useLiveQuery<unknown>(hasAddress(type) ? 'null' : SHOWN_ON_QUERY, '_id == $id', {
    id,
    section: LISTED_IN[type] ?? '',
  })
  const own = type === 'redirect' ? stringAt(published, 'from') : pathOf(published)
  const path = hasAddress(type) || type === 'redirect' ? own : (pathOf(shownOn) ?? '/')
  return {
    label: 'View live',
    icon,
    disabled: !path,
    title: path ? undefined : 'It is not published yet',
    onHandle: () => window.open(new URL(path ?? '/', location.origin), '_blank', 'noopener'),
  }
}
