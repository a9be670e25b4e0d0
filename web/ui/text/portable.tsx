import {PortableText, type PortableTextComponents} from '@portabletext/react'
import {Download} from 'lucide'
import {styled} from 'styled-components'
import type {Resolved} from '../../../schemas/values/infer.ts'
import {VideoFigure} from '../media/video-figure.tsx'
import {Anchor} from '../navigation/anchor.tsx'
import {ButtonLink} from '../primitives/buttons.tsx'
import {Image} from '../primitives/image.tsx'
import {Table} from '../primitives/table.tsx'
import {PictureRows} from './picture-rows.tsx'

type Content = Resolved<{type: 'blockContent'}>
type Embed = Exclude<Content[number], {_type: 'block'}>

const Note = styled.div`
  padding: var(--pad);
  border-radius: var(--radius-picture);
  background: var(--plate-4);
  white-space: pre-line;
`

const COLUMN = '(min-width: 50rem) 45rem, 90vw'

const types: {[E in Embed as E['_type']]: (props: {value: E}) => React.ReactNode} = {
  image: ({value}) => (
    <figure>
      <Image picture={value} sizes={COLUMN} />
      {value.caption && <figcaption>{value.caption}</figcaption>}
    </figure>
  ),
  imageGallery: ({value}) => <PictureRows pictures={value.images} />,
  table: ({value}) => <Table {...value} />,
  videoClip: ({value}) => <VideoFigure video={value} sizes={COLUMN} />,
  note: ({value}) => (
    <Note>
      {value.title && <strong>{value.title}</strong>}
      <p>{value.text}</p>
    </Note>
  ),
  code: ({value}) => (
    <figure>
      {value.language && <figcaption>{value.language}</figcaption>}
      <pre>{value.code}</pre>
    </figure>
  ),
  download: ({value}) => (
    <div>
      <ButtonLink link={{label: value.label, href: value.file.href}} icon={Download} />
    </div>
  ),
  siteLink: ({value}) => (
    <div>
      <ButtonLink link={value} />
    </div>
  ),
}

const components: PortableTextComponents = {
  types,
  marks: {link: ({value, children}) => <Anchor href={value.href}>{children}</Anchor>},
}

/** Renders Portable Text that the server has cleaned. Put it inside `Prose`. */
export const Portable = ({value}: {value: Content}) => (
  <PortableText value={value} components={components} />
)
