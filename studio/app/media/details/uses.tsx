import {Button, Stack, Text} from '@sanity/ui'
import {useState} from 'react'
import {useSchema} from 'sanity'
import {IntentLink} from 'sanity/router'
import {Buttons, Loading, Typed} from '../../parts/layout.tsx'
import {counted} from '../assets.ts'
import type {Use} from '../usage.ts'

const AT_A_TIME = 20

export function Uses({uses}: {uses: Use[] | undefined}) {
  const schema = useSchema()
  const [shown, setShown] = useState(AT_A_TIME)
  if (!uses) return <Loading />
  return (
    <Stack as="section" aria-label="Where it is used" gap={4}>
      <Text as="h3" size={1} weight="semibold">
        {uses.length > 0 ? `Used in ${counted(uses.length, 'document')}` : 'Not used anywhere'}
      </Text>
      {uses.slice(0, shown).map(({id, type, name, states}) => {
        const kind = schema.get(type)?.title
        return (
          <Stack key={id} gap={3}>
            <Typed size={1}>
              {kind ? (
                <IntentLink intent="edit" params={{id, type}}>
                  {name ?? kind}
                </IntentLink>
              ) : (
                (name ?? id)
              )}
            </Typed>
            <Text size={1} muted>
              {kind ?? type}: {states.toSorted().join(', ').toLowerCase()}
            </Text>
          </Stack>
        )
      })}
      {uses.length > shown && (
        <Buttons>
          <Button text="Show more" mode="ghost" onClick={() => setShown(shown + AT_A_TIME)} />
        </Buttons>
      )}
    </Stack>
  )
}
