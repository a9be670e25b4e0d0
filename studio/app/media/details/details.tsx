import {Button, Dialog, Flex, Grid, Stack} from '@sanity/ui'
import {useId, useState} from 'react'
import {useCurrentUser} from 'sanity'
import {isMultilingual} from '../../../../schemas/languages/languages.ts'
import {languageName} from '../../../../schemas/languages/names.ts'
import {defaultAltsOf} from '../../../../schemas/media/default-alt.ts'
import {canPublish} from '../../config/roles.ts'
import {useLiveQuery} from '../../data/use-live-query.ts'
import {useLanguages} from '../../languages/site-languages.tsx'
import {shortMoment, Typed} from '../../parts/layout.tsx'
import {fileNameOf, kindOf, measuresOf, readTags, tagsOf, type Asset} from '../assets.ts'
import {DeleteFiles} from '../delete-files.tsx'
import {describing, retagging} from '../edits.ts'
import {ReplaceButton} from '../replace/replace-button.tsx'
import {Replacements} from '../replace/replacements.tsx'
import {Thumbnail} from '../thumbnail.tsx'
import {useUses} from '../usage.ts'
import {SavedField} from './saved-field.tsx'
import {Uses} from './uses.tsx'

function Fields({asset, readOnly}: {asset: Asset; readOnly: boolean}) {
  const {_id: id} = asset
  const languages = useLanguages()
  const described = kindOf(id) === 'image' ? languages?.offered : undefined
  const texts = new Map(defaultAltsOf(asset).map(({_key, text}) => [_key, text]))
  return (
    <>
      {described?.map((lang) => (
        <SavedField
          key={lang}
          label={`Default alternative text${languages && isMultilingual(languages) ? `, ${languageName(lang)}` : ''}`}
          placeholder="For wherever it has no text of its own"
          value={texts.get(lang) ?? ''}
          {...{lang, readOnly}}
          saving={(text) => describing(id, lang, text)}
        />
      ))}
      <SavedField
        label="Tags"
        placeholder="With commas between them"
        value={tagsOf(asset).join(', ')}
        readOnly={readOnly}
        saving={(text) => retagging(id, tagsOf(asset), readTags(text))}
      />
      <SavedField
        label="File name"
        value={fileNameOf(asset)}
        readOnly={readOnly}
        saving={(name) => [{patch: {id, set: {originalFilename: name || fileNameOf(asset)}}}]}
      />
    </>
  )
}

interface DetailsProps {
  asset: Asset
  /** With no id, it closes. */
  onGo: (id?: string) => void
}

export function Details({asset, onGo}: DetailsProps) {
  const {_id: id} = asset
  const mayChange = canPublish(useCurrentUser())
  const uses = useUses(id)
  const url = useLiveQuery<string | null>('*[_id == $id][0].url', '_id == $id', {id})
  const [deleting, setDeleting] = useState<string[]>()
  const footer = (
    <Flex gap={2} padding={3} wrap="wrap" justify="flex-end">
      {url && <Button as="a" href={`${url}?dl=`} text="Download" mode="bleed" />}
      {mayChange && uses?.length === 0 && (
        <Button text="Delete…" mode="ghost" tone="critical" onClick={() => setDeleting([id])} />
      )}
      {mayChange && uses && uses.length > 0 && (
        <ReplaceButton from={asset} uses={uses.length} onReplaced={({_id}) => onGo(_id)} />
      )}
      <Button text="Done" onClick={() => onGo()} />
    </Flex>
  )
  return (
    <Dialog
      id={useId()}
      header={fileNameOf(asset)}
      footer={footer}
      width={2}
      zOffset={600}
      onClose={() => onGo()}
    >
      <Stack gap={4} padding={4}>
        <Replacements id={id} onUndone={onGo} />
        <Grid gridTemplateColumns={[1, 1, 2]} gap={5}>
          <Stack gap={4}>
            <Thumbnail id={id} width={960} />
            <Typed size={1} muted>
              {measuresOf(asset)}. Added {shortMoment(asset._createdAt)}.
            </Typed>
          </Stack>
          <Stack gap={5}>
            <Stack gap={4}>
              <Fields asset={asset} readOnly={!mayChange} />
              {!mayChange && (
                <Typed size={1} muted>
                  These take effect on the live site, which your role cannot change.
                </Typed>
              )}
            </Stack>
            <Uses uses={uses} />
          </Stack>
        </Grid>
      </Stack>
      {deleting && (
        <DeleteFiles
          ids={deleting}
          onClose={(changed) => (changed ? onGo() : setDeleting(undefined))}
        />
      )}
    </Dialog>
  )
}
