import {ArrowRight} from 'lucide'
import {styled} from 'styled-components'
import type {IconShape} from '../../../schemas/rules/icons.ts'
import type {Link} from '../../../schemas/values/resolved.ts'
import {Anchor} from '../navigation/anchor.tsx'
import {PHONE} from '../theme/screens.ts'
import {Icon} from './icon.tsx'

export const ArrowChip = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  width: 2.5rem;
  aspect-ratio: 1;
  border-radius: var(--radius-tag);
  background: var(--arrow-chip);
  color: var(--arrow);

  .icon {
    transition: translate var(--quick) var(--ease);
  }
`

export const Button = styled.button`
  display: inline-flex;
  align-items: center;
  justify-content: space-between;
  gap: 1rem;
  min-height: 3.375rem;
  padding-block: 0.25rem;
  padding-inline: 1.375rem 0.4375rem;
  border-radius: var(--radius-control);
  background: var(--action);
  color: var(--on-action);
  font-weight: 550;
  line-height: 1.25;
  transition: background var(--quick);

  &:hover {
    background: var(--action-hover);
  }

  &:hover ${ArrowChip} .icon {
    translate: calc(3px * var(--onward));
  }
`

export const QuietButton = styled(Button)`
  justify-content: center;
  gap: 0.5rem;
  padding-inline: 1.375rem;
  border: 1px solid color-mix(in srgb, var(--ink) 35%, transparent);
  background: none;
  color: var(--ink);

  &:hover {
    background: var(--wash);
  }
`

export function ButtonLink({link, icon = ArrowRight}: {link: Link; icon?: IconShape}) {
  return (
    <Button as={Anchor} href={link.href}>
      {link.label}
      <ArrowChip>
        <Icon shape={icon} points={icon === ArrowRight} />
      </ArrowChip>
    </Button>
  )
}

export const Actions = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 0.75rem;
  margin-top: 2.25rem;

  ${PHONE} {
    > * {
      flex: 1 1 100%;
    }
  }
`

/** A main button, then quiet ones. */
export function Buttons({links: [main, ...others]}: {links: Link[]}) {
  if (!main) return null
  return (
    <Actions>
      <ButtonLink link={main} />
      {others.map(({href, label}) => (
        <QuietButton as={Anchor} key={href + label} href={href}>
          {label}
        </QuietButton>
      ))}
    </Actions>
  )
}

export const More = styled.button`
  display: inline-flex;
  align-items: center;
  gap: 0.375rem;
  min-height: 1.75rem;
  color: var(--ink);
  font-size: 1rem;
  font-weight: 600;

  .icon {
    width: 1.0625rem;
    color: var(--emphasis);
    stroke-width: 2.25;
    transition: translate var(--quick) var(--ease);
  }

  &:hover .icon {
    translate: calc(3px * var(--onward));
  }

  /* On a card, the whole card is the link. */
  &[data-card]::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 1;
  }
`

/** A text link with an arrow. `card` names its card, so that many "Learn More"s can be told apart. */
export function MoreLink({link, card}: {link: Link; card?: string}) {
  return (
    <More as={Anchor} href={link.href} data-card={card && ''}>
      {link.label}
      {card && <span className="sr-only">: {card}</span>}
      <Icon shape={ArrowRight} points />
    </More>
  )
}
