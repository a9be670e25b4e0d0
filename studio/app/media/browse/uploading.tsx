import {Box, Button, Card, Flex, Stack} from '@sanity/ui'
import {useRef, useState, type DragEvent, type ReactNode} from 'react'
import {Buttons, Typed} from '../../parts/layout.tsx'
import {counted} from '../assets.ts'
import type {useUploads} from './use-uploads.ts'

type Add = (files: File[]) => void

export function UploadButton({accept, onFiles}: {accept?: string; onFiles: Add}) {
  const input = useRef<HTMLInputElement>(null)
  return (
    <>
      <Button text="Upload files" onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        aria-label="Files to upload"
        accept={accept}
        multiple
        hidden
        onChange={({currentTarget}) => {
          onFiles([...(currentTarget.files ?? [])])
          // Or the same file could not be chosen again.
          currentTarget.value = ''
        }}
      />
    </>
  )
}

/** It keeps each event to itself, since React would hand it on to the field behind a picker. */
export function DropZone({onFiles, children}: {onFiles?: Add; children: ReactNode}) {
  const [isOver, setIsOver] = useState(false)
  const handle = (over: boolean) => (event: DragEvent) => {
    event.stopPropagation()
    if (!event.dataTransfer.types.includes('Files')) return
    event.preventDefault()
    setIsOver(over && Boolean(onFiles))
    if (event.type === 'drop') onFiles?.([...event.dataTransfer.files])
  }
  return (
    <Card
      data-testid="drop-zone"
      tone={isOver ? 'primary' : 'inherit'}
      padding={[3, 4]}
      sizing="border"
      style={{minHeight: '100%'}}
      onDragEnter={handle(true)}
      onDragOver={handle(true)}
      onDragLeave={handle(false)}
      onDrop={handle(false)}
    >
      {children}
    </Card>
  )
}

export function UploadStatus({uploads, pending, add, clear}: ReturnType<typeof useUploads>) {
  if (uploads.length === 0) return null
  const failed = uploads.filter(({problem}) => problem)
  const retriable = failed.filter(({mayRetry}) => mayRetry).map(({file}) => file)
  const stored = uploads.length - pending - failed.length
  const summary =
    pending > 0
      ? `Uploading ${uploads.length - pending + 1} of ${uploads.length}…`
      : `${counted(stored, 'file')} uploaded${failed.length > 0 ? `, ${failed.length} not` : ''}.`
  return (
    <Card
      aria-live="polite"
      tone={failed.length > 0 ? 'caution' : 'positive'}
      padding={3}
      radius={2}
    >
      <Stack gap={3}>
        <Flex align="center" gap={3}>
          <Box flex={1} paddingY={2}>
            <Typed size={1} weight="medium">
              {summary}
            </Typed>
          </Box>
          {pending === 0 && (
            <Buttons>
              {retriable.length > 0 && (
                <Button text="Try again" mode="ghost" onClick={() => add(retriable)} />
              )}
              <Button text="Dismiss" mode="bleed" onClick={clear} />
            </Buttons>
          )}
        </Flex>
        {failed.map(({file, problem}, index) => (
          <Typed key={index} size={1}>
            {file.name}: {problem}
          </Typed>
        ))}
      </Stack>
    </Card>
  )
}
