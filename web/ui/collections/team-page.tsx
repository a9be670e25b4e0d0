import type {teamMember} from '../../../schemas/collections/team-member.ts'
import type {Entry} from '../../../schemas/values/infer.ts'
import {Opening} from '../article/opening.tsx'
import {Story} from '../article/story.tsx'
import {Portrait} from '../cards/team-card.tsx'
import {useWords} from '../language/reading.ts'
import type {EntryPageProps} from '../parts.ts'

export function TeamPage({document, index, children}: EntryPageProps<Entry<typeof teamMember>>) {
  const {name, role, bio, image, body} = document
  const words = useWords('sections')
  return (
    <>
      <Opening index={index} title={name} lead={bio} details={{[words.role]: role}}>
        {image && <Portrait name={name} image={image} eager />}
      </Opening>
      <Story body={body} />
      {children}
    </>
  )
}
