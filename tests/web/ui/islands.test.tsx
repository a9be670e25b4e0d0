import {act, fireEvent, screen} from '@testing-library/react'
import {useId, useState} from 'react'
import {renderToString} from 'react-dom/server'
import {afterEach, expect, test, vi} from 'vitest'
import {hydrate} from '../../../web/browser/islands/hydrate.tsx'
import {islandsPlugin} from '../../../web/build/islands-plugin.ts'
import {createFrame} from '../../../web/server/render/frame-islands.tsx'
import {createPageStyles} from '../../../web/server/render/page-styles.tsx'
import {FrameContext} from '../../../web/ui/islands/frame-context.ts'
import {island} from '../../../web/ui/islands/island.tsx'

const Answers = island(function Answers() {
  const [{name, agrees, size}, setAnswers] = useState({name: '', agrees: false, size: 'S'})
  const set = (answer) => setAnswers((last) => ({...last, ...answer}))
  return (
    <>
      <input id={useId()} value={name} onChange={({target}) => set({name: target.value})} />
      <input
        type="checkbox"
        checked={agrees}
        onChange={({target}) => set({agrees: target.checked})}
      />
      <select value={size} onChange={({target}) => set({size: target.value})}>
        <option>S</option>
        <option>L</option>
      </select>
      <output>{`${name} ${agrees} ${size}`}</output>
    </>
  )
})

const Reveal = island(function Reveal({startsOpen, children}) {
  const [isOpen, setOpen] = useState(startsOpen)
  return (
    <>
      <button onClick={() => setOpen(!isOpen)}>Turn</button>
      {isOpen && children}
    </>
  )
})

// Not the body itself, where Sanity UI keeps the portal that other files' tests need.
const served = document.createElement('div')

function serve(page) {
  const assets = {scriptsOf: (file) => [file]}
  const frame = createFrame({
    assets,
    styles: createPageStyles(),
    surround: (each) => each,
    reading: {language: 'en', words: {}},
  })
  served.innerHTML = renderToString(<FrameContext value={frame}>{page}</FrameContext>)
  document.body.append(served)
  return [...document.querySelectorAll('[data-island]')]
}

afterEach(() => served.remove())

test('an island is found in its own file, under the export that the build gave it', () => {
  const [{dataset}] = serve(<Answers />)
  expect([dataset.scripts.split(' ')[1], dataset.export]).toEqual([
    'tests/web/ui/islands.test.tsx',
    'Island$0',
  ])
})

test('what was entered before hydration reaches the state of controlled fields', () => {
  const [frame] = serve(<Answers />)
  screen.getByRole('textbox').value = 'Sam'
  screen.getByRole('checkbox').checked = true
  screen.getByRole('combobox').value = 'L'
  act(() => hydrate(frame, Answers))
  expect(screen.getByRole('status').textContent).toBe('Sam true L')
  expect([screen.getByRole('textbox').value, screen.getByRole('checkbox').checked]).toEqual([
    'Sam',
    true,
  ])
})

test('two islands have ids of their own, on which server and browser agree', () => {
  const errors = vi.spyOn(console, 'error')
  const frames = serve([<Answers key="a" />, <Answers key="b" />])
  for (const frame of frames) act(() => hydrate(frame, Answers))
  expect(new Set(screen.getAllByRole('textbox').map(({id}) => id)).size).toBe(2)
  expect(errors).not.toHaveBeenCalled()
})

test.each([true, false])(
  'children arrive as HTML, and can come and go (open: %s)',
  (startsOpen) => {
    const [frame] = serve(
      <Reveal startsOpen={startsOpen}>
        <p>Small print</p>
      </Reveal>,
    )
    expect(frame.outerHTML.match(/Small print/g)).toHaveLength(1)
    act(() => hydrate(frame, Reveal))
    for (const isOpen of [!startsOpen, startsOpen]) {
      fireEvent.click(screen.getByRole('button'))
      expect(Boolean(screen.queryByText('Small print'))).toBe(isOpen)
    }
  },
)

test.each([
  ['onDone', () => {}],
  ['since', new Date()],
  ['title', <b key="b">Bold</b>],
])('a prop that is not data is refused by name: %s', (name, value) => {
  expect(() => serve(<Answers options={{[name]: value}} />)).toThrow(
    `The island in tests/web/ui/islands.test.tsx was given "${name}"`,
  )
})

test('an island among the children can wake again once they have gone and come back', () => {
  const [outer, inner] = serve(
    <Reveal startsOpen>
      <Answers />
    </Reveal>,
  )
  inner.dataset.awake = ''
  act(() => hydrate(outer, Reveal))
  fireEvent.click(screen.getByRole('button'))
  fireEvent.click(screen.getByRole('button'))
  expect(outer.querySelectorAll('[data-island]:not([data-awake])')).toHaveLength(1)
})

test('island() inside a function stops the build', () => {
  const {handler} = islandsPlugin().transform
  expect(() => handler('const make = (Part) => island(Part)', 'part.tsx')).toThrow(
    'part.tsx calls island() inside a function',
  )
})
