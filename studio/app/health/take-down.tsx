import {Box, Button, Text} from '@sanity/ui'
import {useState} from 'react'
import type {SanityClient} from 'sanity'
import {readContent} from '../../../schemas/audit/audit.ts'
import {takeDownSamples} from '../../../schemas/audit/take-down.ts'
import {Confirm} from '../parts/confirm.tsx'

interface TakeDownProps {
  client: SanityClient
  siteUrl: string
  samples: ReturnType<typeof takeDownSamples>
  onDone: () => void
}

export function TakeDown({
  client,
  siteUrl,
  samples: {people, quotes, sections},
  onDone,
}: TakeDownProps) {
  const [asking, setAsking] = useState(false)
  if (people + quotes + sections === 0) return null

  async function takeDown() {
    // Read again, since colleagues may have been writing while the report was open.
    const {mutations} = takeDownSamples(await readContent(client), siteUrl, new Date())
    if (mutations.length > 0) await client.mutate(mutations, {returnDocuments: false})
    onDone()
  }

  return (
    <Box padding={3} paddingLeft={[3, 5]}>
      <Button
        text="Take down sample people, quotes and badges"
        tone="critical"
        mode="ghost"
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Confirm
          title="Take the made-up claims off the site?"
          action="Take them down"
          done="The sample people, quotes and badges are off the site"
          change={takeDown}
          onClose={() => setAsking(false)}
        >
          <Text size={1}>
            Sample people ({people}) and quotes ({quotes}) are unpublished, and taken out of the
            lists and posts that name them. They stay here as drafts.
          </Text>
          <Text size={1}>
            Sections with made-up badges, clients and figures ({sections}) are hidden. To show one
            again, turn off its “Hide this section”.
          </Text>
          <Text size={1}>Sample pages, posts and case studies stay up for you to rewrite.</Text>
        </Confirm>
      )}
    </Box>
  )
}
