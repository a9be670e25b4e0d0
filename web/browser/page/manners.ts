// The last touches to what the browser does natively. A page works without any of them.

const SCROLL_THRESHOLD = 10
const BROKEN = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 96"><path d="M38 40h20v16H38zm0 13 6-6 9 9m0-11h1" fill="none" stroke="#777" stroke-width="1.2" stroke-linejoin="round"/></svg>',
)}`

const openDropdown = () => document.querySelector<HTMLDetailsElement>('#main-menu details[open]')

function closeMenus({target, type}: Event) {
  if (!(target instanceof Element)) return
  const isLeaving = type === 'click' && target.closest('a[href]')
  const dropdown = openDropdown()
  if (dropdown && (isLeaving || !dropdown.contains(target))) dropdown.open = false
  if (isLeaving) document.getElementById('main-menu')?.togglePopover(false)
}

function closeOnEscape(event: KeyboardEvent) {
  const dropdown = openDropdown()
  if (event.key !== 'Escape' || !dropdown) return
  event.preventDefault()
  dropdown.open = false
  dropdown.querySelector('summary')?.focus()
}

function markScrolled() {
  const {dataset} = document.querySelector<HTMLElement>('#root > header') ?? {}
  const scrolled = String(scrollY > SCROLL_THRESHOLD)
  if (dataset && dataset.scrolled !== scrolled) dataset.scrolled = scrolled
}

function showBroken({target: image}: Event) {
  if (!(image instanceof HTMLImageElement) || image.src === BROKEN) return
  const [width, height] = ['width', 'height'].map((name) => image.getAttribute(name))
  Object.assign(image.style, {background: '#d9dcd9', aspectRatio: `${width} / ${height}`})
  Object.assign(image, {srcset: '', src: BROKEN})
}

function openRow(hash: string) {
  const row = document.getElementById(hash.slice(1))
  if (row instanceof HTMLDetailsElement) row.open = true
}

function openLinkedRow({target}: Event) {
  const link = target instanceof Element && target.closest('a')
  if (link && link.pathname === location.pathname) openRow(link.hash)
}

/** A transition that is skipped, as Back or a second tap may do, rejects with nobody listening. */
function allowSkipping({viewTransition}: {viewTransition: ViewTransition | null}) {
  for (const step of [viewTransition?.ready, viewTransition?.finished]) step?.catch(() => {})
}

export function mindManners() {
  // Not on pointerdown or focusin: on a phone, closing then moves the link under the finger.
  addEventListener('click', closeMenus)
  addEventListener('keyup', closeMenus)
  addEventListener('keydown', closeOnEscape)
  addEventListener('scroll', markScrolled, {passive: true})
  addEventListener('error', showBroken, true)
  addEventListener('click', openLinkedRow)
  addEventListener('hashchange', () => openRow(location.hash))
  addEventListener('DOMContentLoaded', () => openRow(location.hash))
  addEventListener('pageswap', allowSkipping)
  addEventListener('pagereveal', allowSkipping)
}
