import {Button, Grid, Stack} from '@sanity/ui'
import {useState} from 'react'
import {useClient, useCurrentUser} from 'sanity'
import {
  CAPTION_EXTENSIONS,
  VIDEO_EXTENSIONS,
  acceptOf,
} from '../../../../schemas/media/video-files.ts'
import {randomKey} from '../../data/random-key.ts'
import {API} from '../../data/use-live-query.ts'
import {Confirm} from '../../parts/confirm.tsx'
import {Caution, Typed} from '../../parts/layout.tsx'
import {useCommit} from '../../parts/use-change.ts'
import {counted, extensionOf, fileNameOf, kindOf, measuresOf, type Asset} from '../assets.ts'
import {Picker} from '../picker.tsx'
import {Thumbnail} from '../thumbnail.tsx'
import {isReshaped, replacing} from './replacement.ts'

/** A video's player takes nothing but video, and the same goes for its captions. */
function wantedFor(id: string) {
  const like = [VIDEO_EXTENSIONS, CAPTION_EXTENSIONS].find((all) => all.includes(extensionOf(id)))
  return {kind: kindOf(id), accept: acceptOf(like ?? [])}
}

const Side = ({label, asset}: {label: string; asset: Asset}) => (
  <Stack gap={3}>
    <Thumbnail id={asset._id} />
    <Typed size={1} weight="medium">
      {label}: {fileNameOf(asset)}
    </Typed>
    <Typed size={1} muted>
      {measuresOf(asset)}
    </Typed>
  </Stack>
)

interface ReplaceProps {
  from: Asset
  /** How many documents use it. */
  uses: number
  onReplaced: (to: Asset) => void
}

function Question({
  from,
  to,
  uses,
  onClose,
}: Omit<ReplaceProps, 'onReplaced'> & {to: Asset; onClose: (changed: boolean) => void}) {
  const [client, commit] = [useClient(API), useCommit()]
  const by = useCurrentUser()?.name ?? 'Staff'
  function replace() {
    const id = randomKey(16)
    return commit(() => replacing(client, {from, to, by}, id), id)
  }
  const isSame = from._id === to._id
  return (
    <Confirm
      title={`Replace it in ${counted(uses, 'document')}?`}
      action="Replace everywhere"
      done="Replaced everywhere"
      tone="primary"
      change={isSame ? undefined : replace}
      onClose={onClose}
    >
      <Grid gridTemplateColumns={2} gap={4}>
        <Side label="Now" asset={from} />
        <Side label="New" asset={to} />
      </Grid>
      {isSame && <Caution>These are the same file. Go back and choose another.</Caution>}
      {isReshaped(from._id, to._id) && (
        <Caution>The new picture has another shape, so crops and focal points are cleared.</Caution>
      )}
      <Typed size={1} muted>
        Live pages change at once, and so do drafts and scheduled versions. Texts and captions stay.
        You can undo this for as long as you keep the old file.
      </Typed>
    </Confirm>
  )
}

export function ReplaceButton({from, uses, onReplaced}: ReplaceProps) {
  const [step, setStep] = useState<'choosing' | Asset>()
  return (
    <>
      <Button text="Replace…" mode="ghost" onClick={() => setStep('choosing')} />
      {step === 'choosing' && (
        <Picker
          title={`Replace ${fileNameOf(from)} with`}
          wanted={wantedFor(from._id)}
          current={from._id}
          onPick={setStep}
          onClose={() => setStep(undefined)}
        />
      )}
      {typeof step === 'object' && (
        <Question
          {...{from, uses}}
          to={step}
          onClose={(changed) => (changed ? onReplaced(step) : setStep('choosing'))}
        />
      )}
    </>
  )
}
