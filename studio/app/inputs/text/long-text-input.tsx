import {useToast} from '@sanity/ui/toast'
import {useCallback} from 'react'
import {PortableTextInput, type PortableTextInputProps} from 'sanity'
import {EditorFrame} from './editor-frame.ts'
import {blocksOf} from './pasted-html.ts'

const PASSAGE = /<(p|h[1-6]|li|table)[\s>]/i

/** The editor for articles: tall, ready at the first click, and able to take a whole document. */
export function LongTextInput(props: PortableTextInputProps) {
  const {push} = useToast()
  const onPaste = useCallback<NonNullable<PortableTextInputProps['onPaste']>>(
    ({event: {clipboardData}}) => {
      const html = clipboardData.getData('text/html')
      const isFromStudio = clipboardData.types.some((type) => type.includes('portable-text'))
      if (isFromStudio || !PASSAGE.test(html)) return undefined
      if (/<img\s/i.test(html)) {
        push({
          status: 'info',
          title: 'The text was pasted without its pictures',
          description: 'Save each one as a file, then add it with the Picture button.',
          closable: true,
          duration: 15_000,
        })
      }
      const insert = blocksOf(html)
      return insert.length > 0 ? {insert} : undefined
    },
    [push],
  )
  return (
    <EditorFrame>
      <PortableTextInput {...props} initialActive onPaste={onPaste} />
    </EditorFrame>
  )
}
