import {Globe} from 'lucide'
import {styled} from 'styled-components'
import type {Link} from '../../../schemas/values/resolved.ts'
import {foreign, useWords} from '../language/reading.ts'
import {LanguageRow} from '../language/switcher.tsx'
import {Anchor} from '../navigation/anchor.tsx'
import type {SiteFacts} from '../parts.ts'
import {Wrap} from '../primitives/block.tsx'
import {Icon} from '../primitives/icon.tsx'
import {DESKTOP, TABLET_UP} from '../theme/screens.ts'
import {useView} from '../view-context.ts'
import {Wordmark} from './wordmark.tsx'

const Ground = styled.footer`
  padding-block: calc(var(--section) * 0.75) var(--covered, 0);
  overflow: clip;
  border-top: 1px solid var(--line);
  font-size: 1rem;

  @media print {
    display: none;
  }
`

const Columns = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 2.5rem 1.5rem;

  nav {
    flex: 1 1 40%;
  }

  h2 {
    margin-bottom: 0.875rem;
    font: 600 1rem var(--font-text);
  }

  li a {
    display: block;
    padding-block: 0.3125rem;
    color: var(--muted);
  }

  a:hover {
    color: var(--emphasis);
  }

  ${TABLET_UP} {
    nav {
      flex-basis: auto;
    }
  }
`

const Contact = styled.address`
  display: grid;
  flex: 1 1 100%;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 0.75rem;
  color: var(--muted);
  font-style: normal;
  white-space: pre-line;

  [href^='mailto:'] {
    color: var(--emphasis);
    font: var(--weight-quote) clamp(1.75rem, 3vw, 2.5rem) / 1.1 var(--font-display);
    letter-spacing: calc(-0.03em * var(--tracking));
  }

  ${DESKTOP} {
    flex: 3 1 auto;
  }
`

const Base = styled.div`
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 0.75rem;
  margin-block: var(--stack) 2.5rem;
  padding-top: 1.5rem;
  border-top: 1px solid var(--line);
  color: var(--muted);
  font-size: 0.875rem;

  p {
    display: flex;
    gap: 0.5rem;
  }
`

function Column({title, links}: {title: string; links: Link[]}) {
  if (links.length === 0) return null
  return (
    <nav aria-label={title}>
      <h2>{title}</h2>
      <ul>
        {links.map(({href, label}) => (
          <li key={href + label}>
            <Anchor href={href}>{label}</Anchor>
          </li>
        ))}
      </ul>
    </nav>
  )
}

export function Footer({site}: {site: SiteFacts}) {
  const {edit, languageLabel, footerNoteIn} = useView().site
  const words = useWords('frame')
  return (
    <Ground data-tone="dark">
      <Wrap>
        <Columns>
          <Contact>
            {site.email && (
              <a href={`mailto:${site.email}`} data-sanity={edit?.email}>
                <bdi dir="ltr">{site.email}</bdi>
              </a>
            )}
            {site.phone && (
              <a href={site.phoneHref} data-sanity={edit?.phone}>
                <bdi dir="ltr">{site.phone}</bdi>
              </a>
            )}
            {site.addressLines.length > 0 && (
              <p data-sanity={edit?.address}>
                <bdi>{site.addressLines.join('\n')}</bdi>
              </p>
            )}
            {site.hours && <p data-sanity={edit?.hours}>{site.hours}</p>}
          </Contact>
          {site.navigation.footer.map(({_key, title, pages, links}) => (
            <Column
              key={_key}
              title={title}
              links={[...pages.map((page) => ({label: page.title, href: page.href})), ...links]}
            />
          ))}
          <Column title={words.follow} links={site.social} />
        </Columns>
        <Base>
          <p data-sanity={edit?.footerNote}>
            <span>
              © {site.year} <bdi>{site.company.replace(/\.$/, '')}</bdi>.{' '}
              <span {...foreign(footerNoteIn)}>{site.footerNote}</span>
            </span>
          </p>
          <LanguageRow languages={site.languages} />
          {languageLabel && (
            <p>
              <Icon shape={Globe} />
              {languageLabel}
            </p>
          )}
        </Base>
        <Wordmark />
      </Wrap>
    </Ground>
  )
}
