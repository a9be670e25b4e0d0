import {ChevronDown} from 'lucide'
import {styled} from 'styled-components'
import {Anchor} from '../navigation/anchor.tsx'
import {More, MoreLink} from '../primitives/buttons.tsx'
import {Icon, IconChip} from '../primitives/icon.tsx'
import {Image} from '../primitives/image.tsx'
import {DESKTOP} from '../theme/screens.ts'
import type {Navigation} from '../view.ts'

const Details = styled.details`
  &[open] summary .icon {
    rotate: 180deg;
  }

  ${DESKTOP} {
    summary .icon {
      width: 1rem;
    }
  }
`

const Promo = styled(Anchor)`
  position: relative;
  display: none;
  width: 17rem;
  min-height: 21rem;
  padding: 1.25rem;
  overflow: hidden;
  border-radius: var(--radius-panel);

  strong {
    display: block;
    margin-top: 0.375rem;
    font: var(--weight-title) var(--text-h4) / 1.15 var(--font-display);
    letter-spacing: calc(-0.02em * var(--tracking));
  }

  img {
    position: absolute;
    inset-inline-end: 0;
    bottom: 0;
  }

  img:not([data-cut-out]) {
    width: 100%;
    height: 55%;
    object-fit: cover;
  }

  ${DESKTOP} {
    display: block;
  }
`

const Panel = styled.div`
  && {
    background: var(--surface);
  }
  margin-top: 0.5rem;
  padding: 0.625rem;
  border-radius: var(--radius-m);

  li a {
    display: flex;
    align-items: center;
    gap: 0.875rem;
    padding: 0.625rem;
    border-radius: var(--radius-panel);
    line-height: 1.35;
  }

  li a:hover {
    background: var(--wash);
  }

  li ${More} {
    gap: 0.375rem;
  }

  ${DESKTOP} {
    position: absolute;
    top: 100%;
    inset-inline-start: 50%;
    display: flex;
    gap: 0.625rem;
    max-height: calc(100vh - var(--header) - 1.5rem);
    overflow-y: auto;
    border: 1px solid var(--line);
    box-shadow: var(--shadow);
    color-scheme: var(--scheme);
    transform: translateX(calc(-50% * var(--onward)));
    animation: rise var(--quick) var(--ease);

    ul {
      width: 25rem;
    }
  }
`

type DropdownProps = Extract<Navigation['header'][number], {_type: 'dropdown'}>

export function Dropdown({title, pages, links, promo}: DropdownProps) {
  if (pages.length + links.length === 0) return null
  return (
    <Details name="main-menu" suppressHydrationWarning>
      <summary>
        {title}
        <Icon shape={ChevronDown} />
      </summary>
      <Panel data-tone="plain">
        <ul data-count={pages.length}>
          {pages.map((page) => (
            <li key={page._id}>
              <Anchor href={page.href}>
                <IconChip shape={page.icon} />
                <span>
                  <strong>{page.title}</strong>
                  {page.summary && <small>{page.summary}</small>}
                </span>
              </Anchor>
            </li>
          ))}
          {links.map((link) => (
            <li key={link._key}>
              <MoreLink link={link} />
            </li>
          ))}
        </ul>
        {promo?.link && (
          <Promo data-tone="dark" href={promo.link.href}>
            {promo.eyebrow && <small>{promo.eyebrow}</small>}
            <strong>{promo.link.label}</strong>
            {promo.image && <Image picture={promo.image} sizes="17rem" />}
          </Promo>
        )}
      </Panel>
    </Details>
  )
}
