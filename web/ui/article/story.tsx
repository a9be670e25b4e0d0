import type {Resolved} from '../../../schemas/values/infer.ts'
import {Block} from '../primitives/block.tsx'
import {Portable} from '../text/portable.tsx'
import {LongProse} from '../text/prose.ts'
import {Column} from './column.ts'

/** A long text in a reading column, under an `Opening`. Nothing, if the text is empty. */
export const Story = ({body}: {body: Resolved<{type: 'blockContent'}>}) =>
  body.length > 0 && (
    <Block section={{tone: 'plain'}}>
      <Column>
        <LongProse as="article">
          <Portable value={body} />
        </LongProse>
      </Column>
    </Block>
  )
