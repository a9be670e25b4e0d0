import {Bullets} from '../../ui/primitives/bullets.tsx'
import {MoreLink} from '../../ui/primitives/buttons.tsx'
import {ItemTitle} from '../../ui/primitives/heading.tsx'
import type {Card} from './card.ts'

export function CardText({card: {title, text, points, link}}: {card: Card}) {
  return (
    <div>
      <ItemTitle>{title}</ItemTitle>
      {text && <p>{text}</p>}
      <Bullets points={points} />
      {link && <MoreLink link={link} card={title} />}
    </div>
  )
}
