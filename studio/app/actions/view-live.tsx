import type {DocumentActionComponent} from 'sanity'
import type {Model} from '../../../schemas/model/model.ts'
import {addressedIn, hasAddress, homePathOf} from '../../../schemas/model/routing.ts'
import {stringAt} from '../../../schemas/rules/records.ts'
import {iconOf} from '../config/icons.tsx'
import {useModel} from '../config/model-context.tsx'
import {useLiveQuery} from '../data/use-live-query.ts'

const icon = iconOf('globe')

/** Where documents show that no page refers to by name. */
const LISTED_IN: Record<string, string> = {
  teamMember: 'team',
  formSettings: 'contactForm',
  bookingSettings: 'consultationForm',
}

const shownOnQuery = (model: Model) => `coalesce(
  *[references($id) && defined(slug.current) && ${addressedIn(model)}][0],
  *[_type == "page" && _id in path("*") && ($section in sections[]._type || $type in sections[].list.collection)][0]
) {_type, kind, slug}`

/** Opens the document's page or, if it has none, a page that shows it. A home path leads on by itself. */
export const useViewLive: DocumentActionComponent = ({id, type, published}) => {
  const model = useModel()
  const isOptional = model.collections.get(type)?.pagesAreOptional
  const needsOwn = type === 'redirect' || (hasAddress(type, model) && !isOptional)
  const shownOn = useLiveQuery<unknown>(needsOwn ? 'null' : shownOnQuery(model), '_id == $id', {
    id,
    type,
    section: LISTED_IN[type] ?? '',
  })
  const own = type === 'redirect' ? stringAt(published, 'from') : homePathOf(published, model)
  const path = own ?? (needsOwn ? undefined : (homePathOf(shownOn, model) ?? '/'))
  return {
    label: 'View live',
    icon,
    disabled: !path,
    title: path ? undefined : 'It is not published yet',
    onHandle: () => window.open(new URL(path ?? '/', location.origin), '_blank', 'noopener'),
  }
}
