import {ChevronDown, Globe} from 'lucide'
import type {ReactNode} from 'react'
import {styled} from 'styled-components'
import {Anchor} from '../navigation/anchor.tsx'
import {Icon} from '../primitives/icon.tsx'
import {DESKTOP} from '../theme/screens.ts'
import type {LanguageLink} from '../view.ts'
import {useLanguage, useWords} from './reading.ts'

interface SwitcherProps {
  languages: LanguageLink[]
}

function LanguageAnchor({language, name, href, children}: LanguageLink & {children?: ReactNode}) {
  const isCurrent = useLanguage() === language
  return (
    <Anchor href={href} hrefLang={language} lang={language} aria-current={isCurrent || undefined}>
      {children ?? name}
    </Anchor>
  )
}

const Row = styled.nav`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 1rem;

  a {
    margin-block: -0.75rem;
    padding-block: 0.75rem;
  }

  [aria-current] {
    color: var(--ink);
    font-weight: 600;
  }
`

/** Every language in a row, for a footer. Nothing while there is no other to choose. */
export function LanguageRow({languages}: SwitcherProps) {
  const words = useWords('frame')
  if (languages.length < 2) return null
  return (
    <Row aria-label={words.language}>
      <Icon shape={Globe} />
      {languages.map((each) => (
        <LanguageAnchor key={each.language} {...each} />
      ))}
    </Row>
  )
}

// A language's name in a phone's menu, and its code in the bar, where there is little room.
const Label = styled.span`
  display: flex;
  align-items: center;
  gap: 0.375rem;

  ${DESKTOP} {
    .icon {
      width: 1rem;
    }

    &::after {
      content: attr(data-code) / '';
      text-transform: uppercase;
    }

    span {
      position: absolute;
      clip-path: inset(50%);
      inline-size: 1px;
      overflow: hidden;
    }
  }
`

const LanguageLabel = ({language, name}: {language: string; name: string}) => (
  <Label data-code={language}>
    <Icon shape={Globe} />
    <span>{name}</span>
  </Label>
)

const Details = styled.details`
  a {
    display: block;
    padding: 0.625rem 1rem;
    border-radius: var(--radius-s);
  }

  a:hover,
  [aria-current] {
    background: var(--wash);
  }

  ${DESKTOP} {
    position: relative;

    summary .icon {
      width: 1rem;
    }

    ul {
      position: absolute;
      inset-inline-end: 0;
      width: max-content;
      min-width: 100%;
      margin-top: 0.5rem;
      padding: 0.375rem;
      border: 1px solid var(--line);
      border-radius: var(--radius-control);
      background: var(--surface);
      box-shadow: var(--shadow);
    }
  }
`

/** For the main menu: a link to the one other language, or a dropdown of several. */
export function LanguageMenu({languages}: SwitcherProps) {
  const [language, words] = [useLanguage(), useWords('frame')]
  const [other, ...more] = languages.filter((each) => each.language !== language)
  if (more.length === 0)
    return (
      other && (
        <LanguageAnchor {...other}>
          <LanguageLabel {...other} />
        </LanguageAnchor>
      )
    )
  return (
    <Details name="main-menu" suppressHydrationWarning>
      <summary>
        <LanguageLabel language={language} name={words.language} />
        <Icon shape={ChevronDown} />
      </summary>
      <ul data-tone="plain">
        {languages.map((each) => (
          <li key={each.language}>
            <LanguageAnchor {...each} />
          </li>
        ))}
      </ul>
    </Details>
  )
}
