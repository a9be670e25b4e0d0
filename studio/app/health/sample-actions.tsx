import {Box, Button, Stack} from '@sanity/ui'
import {useState, type ComponentProps} from 'react'
import {useClient} from 'sanity'
import {readContent} from '../../../schemas/audit/audit.ts'
import type {StoredDocument} from '../../../schemas/audit/finding.ts'
import {
  adoptSamples,
  goesByDefault,
  listSamples,
  SAMPLE_KINDS,
  type Sample,
} from '../../../schemas/audit/list-samples.ts'
import {takeDownSamples} from '../../../schemas/audit/take-down.ts'
import type {Mutation} from '../../../schemas/inbox/mutations.ts'
import {useModel} from '../config/model-context.tsx'
import {API} from '../data/use-live-query.ts'
import {Ask} from '../parts/ask.tsx'
import {Buttons, Tick, Typed} from '../parts/layout.tsx'

const OUTDATED = 'One of these has just been edited. Go back, press Check again, and look at it.'

interface ChooseProps extends Omit<ComponentProps<typeof Ask>, 'mutations'> {
  samples: Sample[]
  startsTicked: (sample: Sample) => boolean
  changeFor: (stored: StoredDocument[], keys: ReadonlySet<string>, now: Date) => Mutation[]
}

/** Names each sample, and changes only those that are ticked. */
function Choose({samples, startsTicked, changeFor, children, action, ...question}: ChooseProps) {
  const client = useClient(API)
  const model = useModel()
  const [keys, setKeys] = useState(() => new Set(samples.filter(startsTicked).map(({key}) => key)))
  const tick = (some: Sample[]) => (checked: boolean) => {
    const theirs = new Set(some.map(({key}) => key))
    setKeys(checked ? keys.union(theirs) : keys.difference(theirs))
  }

  async function mutations(now: Date) {
    // Read again, since colleagues may have been writing while the report was open.
    const stored = await readContent(client, model)
    const shown = new Set(samples.map(({key, name}) => key + name))
    const chosen = listSamples(stored, model).filter(({key}) => keys.has(key))
    if (chosen.some(({key, name}) => !shown.has(key + name))) throw new Error(OUTDATED)
    return changeFor(stored, new Set(chosen.map(({key}) => key)), now)
  }

  return (
    <Ask
      {...question}
      action={`${action} (${keys.size})`}
      mutations={keys.size > 0 ? mutations : undefined}
    >
      <Typed size={1}>{children}</Typed>
      {SAMPLE_KINDS.map((kind) => {
        const some = samples.filter((each) => each.kind === kind)
        if (some.length === 0) return null
        return (
          <Stack key={kind} gap={2}>
            <Tick checked={some.every(({key}) => keys.has(key))} onChange={tick(some)}>
              <strong>
                {kind} ({some.length})
              </strong>
            </Tick>
            <Stack gap={2} paddingLeft={5}>
              {some.map((sample) => (
                <Tick key={sample.key} checked={keys.has(sample.key)} onChange={tick([sample])}>
                  {sample.name}
                  {sample.isEdited && <em> · edited</em>}
                </Tick>
              ))}
            </Stack>
          </Stack>
        )
      })}
    </Ask>
  )
}

interface SampleActionsProps {
  siteUrl: string
  samples: Sample[]
  onDone: () => void
}

export function SampleActions({siteUrl, samples, onDone}: SampleActionsProps) {
  const model = useModel()
  const [asking, setAsking] = useState<'takeDown' | 'adopt'>()
  function onClose(changed: boolean) {
    setAsking(undefined)
    if (changed) onDone()
  }
  return (
    <Box padding={3} paddingLeft={[3, 5]}>
      <Buttons>
        <Button
          text="Take down samples…"
          tone="critical"
          mode="ghost"
          onClick={() => setAsking('takeDown')}
        />
        <Button text="Mark as ours…" mode="ghost" onClick={() => setAsking('adopt')} />
      </Buttons>
      {asking === 'takeDown' && (
        <Choose
          title="Take these off the site?"
          action="Take them down"
          done="They are off the site"
          tone="critical"
          samples={samples.filter(({canGo}) => canGo)}
          startsTicked={goesByDefault}
          changeFor={(stored, keys, now) => takeDownSamples(stored, keys, siteUrl, now, model)}
          onClose={onClose}
        >
          Untick whatever is yours. Sections are hidden, and pictures removed. The rest is
          unpublished and stays as drafts. Lists, posts and buttons stop naming what goes.
        </Choose>
      )}
      {asking === 'adopt' && (
        <Choose
          title="Which are yours now?"
          action="Mark as ours"
          done="They no longer count as samples"
          samples={samples.filter(({kind}) => kind !== 'Pictures')}
          startsTicked={() => false}
          changeFor={(stored, keys) => adoptSamples(stored, keys, model)}
          onClose={onClose}
        >
          Tick what you have rewritten, or find true of you as it stands. Nothing changes on the
          site.
        </Choose>
      )}
    </Box>
  )
}
