import {Flex} from '@sanity/ui'
import type {ReactNode} from 'react'
import {DocumentInspectorHeader} from 'sanity/structure'

interface FrameProps {
  title: string
  closeButtonLabel: string
  onClose: () => void
  children: ReactNode
}

/** A column beside a document's form. */
export const InspectorFrame = ({children, ...header}: FrameProps) => (
  <Flex as="section" aria-label={header.title} direction="column" height="fill" overflow="hidden">
    <DocumentInspectorHeader as="header" flex="none" {...header} />
    {children}
  </Flex>
)
