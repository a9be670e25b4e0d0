import {Clock, Mail, MapPin, Phone, Share2} from 'lucide'
import {useState, type MouseEvent} from 'react'
import {styled} from 'styled-components'
import type {SectionProps} from '../../schemas/sections/registry.ts'
import type {Picture} from '../../schemas/values/resolved.ts'
import {Anchor} from '../ui/navigation/anchor.tsx'
import {Block, Halves} from '../ui/primitives/block.tsx'
import {QuietButton} from '../ui/primitives/buttons.tsx'
import {IconChip} from '../ui/primitives/icon.tsx'
import {Image} from '../ui/primitives/image.tsx'
import {SectionHead, Split} from '../ui/primitives/section-head.tsx'
import {HALF_PAGE} from '../ui/primitives/stage.tsx'
import {useView} from '../ui/view-context.ts'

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
    margin-right: 0.75rem;
    text-decoration: underline var(--field-line) 1px;
    text-underline-offset: 0.2em;
  }
`

const Frame = styled.div`
  position: relative;
  display: grid;
  place-items: end center;
  align-self: stretch;
  min-height: 22rem;
  overflow: hidden;
  border-radius: var(--leaf-l);
  background: var(--plate);

  img,
  iframe {
    position: absolute;
    width: 100%;
    height: 100%;
    border: 0;
    object-fit: cover;
  }

  > div {
    position: relative;
    display: grid;
    gap: 0.5rem;
    margin: 1.5rem;
    padding: 1rem;
    border-radius: var(--radius-m);
    background: var(--surface);
  }
`

const OSM = 'https://www.openstreetmap.org'

/** OpenStreetMap is contacted only when the visitor asks. Without a script, the button is a link. */
function StreetMap({lat, lng, image}: {lat: number; lng: number; image: Picture | undefined}) {
  const [asked, setAsked] = useState(false)
  const box = [lng - 0.008, lat - 0.004, lng + 0.008, lat + 0.004].join()
  const show = (event: MouseEvent) => {
    event.preventDefault()
    setAsked(true)
  }
  return (
    <Frame className="no-print">
      {asked ? (
        <iframe
          title="Map of our office"
          src={`${OSM}/export/embed.html?bbox=${box}&marker=${lat},${lng}`}
        />
      ) : (
        <>
          {image && <Image picture={image} sizes={HALF_PAGE} />}
          <div>
            <QuietButton
              as="a"
              href={`${OSM}/?mlat=${lat}&mlon=${lng}#map=16/${lat}/${lng}`}
              onClick={show}
            >
              Show the map
            </QuietButton>
            <small>It is loaded from OpenStreetMap.</small>
          </div>
        </>
      )}
    </Frame>
  )
}

export function ContactDetails(section: SectionProps['contactDetails']) {
  const {site} = useView()
  const {email, phone, addressLines, hours, closedDays, social, mapPosition, edit} = site
  const links = social.map(({_key, label, href}) => (
    <Anchor key={_key} href={href}>
      {label}{' '}
    </Anchor>
  ))
  const rows = [
    {
      icon: Mail,
      label: 'Email',
      mark: edit?.email,
      value: email && <a href={`mailto:${email}`}>{email}</a>,
    },
    {
      icon: Phone,
      label: 'Phone',
      mark: edit?.phone,
      value: phone && <a href={site.phoneHref}>{phone}</a>,
    },
    {icon: MapPin, label: 'Address', mark: edit?.address, value: addressLines.join(',\n')},
    {
      icon: Clock,
      label: 'Hours',
      mark: edit?.hours,
      value: closedDays ? `${hours},\n${closedDays} closed` : hours,
    },
    {icon: Share2, label: 'Follow us', mark: edit?.social, value: links.length > 0 && links},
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
