import {act, cleanup, fireEvent, render, screen} from '@testing-library/react'
import {MemoryRouter, useLocation, useNavigate} from 'react-router-dom'
import {afterEach, expect, test, vi} from 'vitest'
import {en} from '../../../schemas/languages/catalogues/en.ts'
import {ReadingContext} from '../../../web/ui/language/reading.ts'
import {Anchor} from '../../../web/ui/navigation/anchor.tsx'
import {PreviewRouter} from '../../../web/ui/navigation/preview-router.ts'
import {NotFound} from '../../../web/ui/routes/not-found.tsx'
import {ViewContext} from '../../../web/ui/view-context.ts'

const Address = () => <output>{useLocation().pathname}</output>
const address = () => screen.getByRole('status').textContent
const InPreview = ({children}) => (
  <PreviewRouter value={{prefix: '/preview', navigate: useNavigate()}}>{children}</PreviewRouter>
)
const show = (element) =>
  render(
    <MemoryRouter initialEntries={['/here']}>
      <ViewContext value={{site: {home: '/'}}}>
        <ReadingContext value={{language: 'en', words: en}}>
          <InPreview>{element}</InPreview>
        </ReadingContext>
      </ViewContext>
      <Address />
    </MemoryRouter>,
  )

afterEach(() => {
  cleanup()
  vi.useRealTimers()
  vi.restoreAllMocks()
})

test.each([
  ['/about', {}, '/about'],
  ['/about', {ctrlKey: true}, '/here'],
  ['/studio', {}, '/here'],
  ['/terms.pdf', {}, '/here'],
  ['https://example.com/about', {}, '/here'],
])('in the preview, a click on %s with %j leaves the app at %s', (href, keys, expected) => {
  show(<Anchor href={href}>Go</Anchor>)
  addEventListener('click', (event) => event.preventDefault(), {once: true})
  fireEvent.click(screen.getByRole('link'), keys)
  expect(address()).toBe(expected)
})

test.each([
  ['goes home after five seconds', true, false, '/'],
  ['stays when the visitor says so', true, true, '/here'],
  ['stays when staff have turned that off', false, false, '/here'],
])('the 404 page %s', async (_name, redirects, stops, expected) => {
  vi.useFakeTimers()
  vi.spyOn(console, 'warn').mockReturnValue()
  show(<NotFound heading="Oops" redirects={redirects} />)
  await vi.advanceTimersByTimeAsync(4999)
  expect(address()).toBe('/here')
  if (stops) fireEvent.click(screen.getByText('Stay on this page'))
  await act(() => vi.advanceTimersByTimeAsync(1))
  expect(address()).toBe(expected)
})
