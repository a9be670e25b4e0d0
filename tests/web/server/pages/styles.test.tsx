import {renderToString} from 'react-dom/server'
import {keyframes, ServerStyleSheet, styled} from 'styled-components'
import {expect, test} from 'vitest'
import {createPageStyles} from '../../../../web/server/render/page-styles.tsx'

const fade = keyframes`from {opacity: 0}`
const Box = styled.p`
  color: ${({$color}) => $color};
  animation: ${fade} 1s;
  & + & {
    margin: 0;
  }
`

test('each page gets its own rules and no others, however often they were compiled before', () => {
  for (const color of ['red', 'blue', 'red']) {
    const [ours, plain] = [createPageStyles(), new ServerStyleSheet()]
    const html = renderToString(ours.collect(<Box $color={color} />))
    expect(html).toBe(renderToString(plain.collectStyles(<Box $color={color} />)))
    expect(ours.tags()).toBe(plain.getStyleTags())
    expect(ours.tags().match(/color:\w+/g)).toEqual([`color:${color}`])
  }
})
