import {useLocation} from 'react-router-dom'
import {styled} from 'styled-components'
import {useWords} from '../language/reading.ts'
import {LanguageMenu} from '../language/switcher.tsx'
import {Anchor} from '../navigation/anchor.tsx'
import {Button, ButtonLink, ArrowChip} from '../primitives/buttons.tsx'
import {HeaderSearch} from '../search/header-search.tsx'
import {DESKTOP} from '../theme/screens.ts'
import type {LanguageLink, Navigation} from '../view.ts'
import {Dropdown} from './dropdown.tsx'

export const MENU_ID = 'main-menu'

// A popover on a phone and a row on a wide screen. Neither needs a script to open.
const Nav = styled.nav`
  inset: calc(var(--header) + 1px) 0 0;
  top: anchor(--header bottom);
  width: auto;
  height: auto;
  padding: 0.5rem var(--gutter) 2rem;
  border: 0;
  background: var(--bg);
  color: inherit;
  overscroll-behavior: contain;

  > a:not(${Button}),
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.25rem;
    padding: 0.875rem 0;
    border-bottom: 1px solid var(--line);
    font-size: var(--text-h3);
  }

  > [aria-current] {
    color: var(--emphasis);
  }

  > ${Button} {
    width: 100%;
    margin-top: 1.5rem;
  }

  ${DESKTOP} {
    position: static;
    display: flex;
    /* Labels may be longer in another language. The name gives way first, and then they wrap. */
    flex: 1 0 auto;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    max-width: calc(100% - 9.5rem);
    padding: 0.375rem 0;
    overflow: visible;
    background: none;

    > a:not(${Button}),
    summary {
      padding: 0.5rem clamp(0.5rem, 2vw - 0.8rem, 1rem);
      border: 0;
      border-radius: var(--radius-s);
      font-size: 1rem;
      font-weight: 450;
      white-space: nowrap;
    }

    > a:not(${Button}):hover,
    summary:hover,
    [open] summary {
      background: var(--wash);
    }

    > :first-child {
      margin-inline-start: auto;
    }

    > ${Button} {
      width: auto;
      min-height: 2.75rem;
      margin-block: 0;
      margin-inline: auto 0;
      padding-inline: 1.125rem 0.375rem;
      font-size: 1rem;
      white-space: nowrap;
    }

    > search {
      margin-inline-start: auto;
    }

    > search + ${Button} {
      margin-inline-start: 0.5rem;
    }

    ${ArrowChip} {
      width: 2rem;
    }
  }

  @media print {
    display: none;
  }
`

export function MainMenu({
  header,
  button,
  showSearch,
  languages,
}: Navigation & {languages: LanguageLink[]}) {
  const words = useWords('frame')
  const search = useWords('search')
  const location = useLocation()
  return (
    <Nav id={MENU_ID} popover="auto" aria-label={words.mainMenu}>
      {header.map((item) =>
        item._type === 'dropdown' ? (
          <Dropdown key={item._key} {...item} />
        ) : (
          <Anchor
            key={item._key}
            href={item.href}
            aria-current={item.href === location.pathname ? 'page' : undefined}
          >
            {item.label}
          </Anchor>
        ),
      )}
      <LanguageMenu languages={languages} />
      {showSearch && <HeaderSearch label={search.field} />}
      {button && <ButtonLink link={button} />}
    </Nav>
  )
}
