import {act, cleanup, fireEvent, render, screen} from '@testing-library/react'
import {userEvent} from '@testing-library/user-event'
import {MemoryRouter, useLocation} from 'react-router-dom'
import {afterEach, expect, test, vi} from 'vitest'
import {Dropdown} from '../../../web/ui/layout/dropdown.tsx'
import {Anchor} from '../../../web/ui/navigation/anchor.tsx'
import {Image} from '../../../web/ui/primitives/image.tsx'
import {NotFound} from '../../../web/ui/routes/not-found.tsx'

const Address = () => <output>{useLocation().pathname}</output>
const address = () => screen.getByRole('status').textContent
const show = (element) =>
  render(
    <MemoryRouter initialEntries={['/here']}>
      {element}
      <Address />
    </MemoryRouter>,
  )

afterEach(() => {
  cleanup()
  vi.useRealTimers()
  vi.restoreAllMocks()
})

test('a picture that fails to load becomes a grey one of the same shape', () => {
  show(
    <Image
      picture={{url: '/x.png?auto=format', width: 800, height: 400, alt: 'Team'}}
      sizes="90vw"
    />,
  )
  fireEvent.error(screen.getByAltText('Team'))
  const image = screen.getByAltText('Team')
  expect([image.src.slice(0, 5), image.srcset, image.width, image.height]).toEqual([
    'data:',
    '',
    800,
    400,
  ])
})

test('a dropdown closes on Escape and returns the focus', async () => {
  const {container} = show(
    <Dropdown title="Services" pages={[{_id: 'a', title: 'SEO', href: '/seo'}]} links={[]} />,
  )
  await userEvent.click(screen.getByText('Services'))
  screen.getByRole('link').focus()
  await userEvent.keyboard('{Escape}')
  expect(container.querySelector('details').open).toBe(false)
  expect(document.activeElement).toBe(screen.getByText('Services'))
})

test.each([
  ['/about', {}, '/about'],
  ['/about', {ctrlKey: true}, '/here'],
  ['/studio', {}, '/here'],
  ['/terms.pdf', {}, '/here'],
  ['https://example.com/about', {}, '/here'],
])('a click on %s with %j leaves the app at %s', (href, keys, expected) => {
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
