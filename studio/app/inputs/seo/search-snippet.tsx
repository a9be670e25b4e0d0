import {styled} from 'styled-components'
import {usePictureUrl} from '../use-picture-url.ts'
import type {Appearance} from './appearance.ts'

// Search engines show about 600 pixels of a title at this size.
const Snippet = styled.figure`
  display: grid;
  grid-template-columns: minmax(0, 600px);
  gap: 4px;
  margin: 0;
  padding: 14px 16px;
  border: 1px solid var(--card-border-color);
  border-radius: 8px;
  background: #fff;
  color: #474747;
  font:
    14px / 1.5 Arial,
    sans-serif;
  overflow-wrap: anywhere;

  header {
    display: flex;
    align-items: center;
    gap: 10px;
    line-height: 1.3;
  }

  img {
    width: 26px;
    height: 26px;
    object-fit: contain;
  }

  small {
    display: block;
    font-size: 12px;
  }

  strong {
    color: #1a0dab;
    font:
      20px / 1.3 Arial,
      sans-serif;
  }
`

export function SearchSnippet({appearance, siteUrl}: {appearance: Appearance; siteUrl: string}) {
  const {company, path = '', title, description} = appearance
  const favicon = usePictureUrl(appearance.favicon, 64)
  return (
    <Snippet aria-label="Search result" dir={appearance.direction}>
      <header>
        {favicon && <img src={favicon} alt="" />}
        <span>
          {company}
          <small dir="ltr">{[siteUrl, ...path.split('/').filter(Boolean)].join(' › ')}</small>
        </span>
      </header>
      <strong>{title}</strong>
      <span>{description}</span>
    </Snippet>
  )
}
