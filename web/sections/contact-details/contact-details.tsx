import {Clock, Mail, MapPin, Phone, Share2} from 'lucide'
import {styled} from 'styled-components'
import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {useSay, useWords} from '../../ui/language/reading.ts'
import {Anchor} from '../../ui/navigation/anchor.tsx'
import {Block, Halves} from '../../ui/primitives/block.tsx'
import {IconChip} from '../../ui/primitives/icon.tsx'
import {SectionHead, Split} from '../../ui/primitives/section-head.tsx'
import {useView} from '../../ui/view-context.ts'
import {StreetMap} from './street-map.tsx'

const Details = styled.ul`
  border-bottom: 1px solid var(--line);

  li {
    display: flex;
    align-items: center;
    gap: 1.125rem;
    padding-block: 1.125rem;
    border-top: 1px solid var(--line);
  }

  p {
    min-width: 0;
    font-size: var(--text-lead);
    line-height: 1.35;
    white-space: pre-line;
  }

  a {
    display: inline-block;
    margin-inline-end: 0.75rem;
    text-decoration: underline var(--field-line) 1px;
    text-underline-offset: 0.2em;
  }
`

export function ContactDetails(section: SectionProps['contactDetails']) {
  const {site} = useView()
  const [words, say] = [useWords('contact'), useSay()]
  const {email, phone, addressLines, hours, closedDays, social, mapPosition, edit} = site
  const links = social.map(({_key, label, href}) => (
    <Anchor key={_key} href={href}>
      {label}{' '}
    </Anchor>
  ))
  const rows = [
    {
      icon: Mail,
      label: words.email,
      mark: edit?.email,
      value: email && (
        <a href={`mailto:${email}`} dir="ltr">
          {email}
        </a>
      ),
    },
    {
      icon: Phone,
      label: words.phone,
      mark: edit?.phone,
      value: phone && (
        <a href={site.phoneHref} dir="ltr">
          {phone}
        </a>
      ),
    },
    {
      icon: MapPin,
      label: words.address,
      mark: edit?.address,
      value: addressLines.length > 0 && <bdi>{addressLines.join(',\n')}</bdi>,
    },
    {
      icon: Clock,
      label: words.hours,
      mark: edit?.hours,
      value: closedDays ? `${hours},\n${say(words.closed, {days: closedDays})}` : hours,
    },
    {icon: Share2, label: words.follow, mark: edit?.social, value: links.length > 0 && links},
  ].filter(({value}) => value)
  const details = (
    <Details data-count={rows.length}>
      {rows.map(({icon, label, mark, value}) => (
        <li key={label} data-sanity={mark}>
          <IconChip shape={icon} />
          <p>
            <small>{label} </small>
            {value}
          </p>
        </li>
      ))}
    </Details>
  )
  return (
    <Block section={section}>
      {section.showMap && mapPosition ? (
        <>
          <SectionHead section={section} />
          <Halves>
            {details}
            <StreetMap {...mapPosition} image={section.image} />
          </Halves>
        </>
      ) : (
        <Split>
          <SectionHead section={section} />
          {details}
        </Split>
      )}
    </Block>
  )
}
