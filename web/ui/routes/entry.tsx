import type {Resolved} from '../../../schemas/values/infer.ts'
import type {ListedEntry} from '../../../schemas/values/resolved.ts'
import {Opening} from '../article/opening.tsx'
import {Sections} from '../article/sections.tsx'
import {Story} from '../article/story.tsx'
import {useParts, type EntryPageProps} from '../parts.ts'
import {Stage} from '../primitives/stage.tsx'
import type {EntryRoute} from '../view.ts'

type Plain = ListedEntry & {body?: Resolved<{type: 'blockContent'}>}

function PlainPage({document, index, children}: EntryPageProps<Plain>) {
  const {title, summary, image, body = []} = document
  return (
    <>
      <Opening index={index} title={title} lead={summary}>
        {image && <Stage picture={image} featured={false} eager />}
      </Opening>
      <Story body={body} />
      {children}
    </>
  )
}

export function EntryPage({document, index, related, sections, ending}: EntryRoute) {
  const Page = useParts().pages[document._type] ?? PlainPage
  return (
    <>
      <Page document={document} index={index} related={related}>
        <Sections of={sections} />
      </Page>
      <Sections of={ending} />
    </>
  )
}
