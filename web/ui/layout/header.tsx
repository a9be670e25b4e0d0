import {Menu} from 'lucide'
import {styled} from 'styled-components'
import {useWords} from '../language/reading.ts'
import {Anchor} from '../navigation/anchor.tsx'
import type {HeaderProps} from '../parts.ts'
import {Wrap} from '../primitives/block.tsx'
import {Icon} from '../primitives/icon.tsx'
import {DESKTOP} from '../theme/screens.ts'
import {Brand} from './brand.tsx'
import {MainMenu, MENU_ID} from './main-menu.tsx'

const Bar = styled.header`
  position: sticky;
  top: 0;
  z-index: 10;
  border-bottom: 1px solid var(--line);
  transition: box-shadow var(--quick);
  anchor-name: --header;

  &[data-scrolled='true'] {
    box-shadow: 0 8px 24px -12px rgb(from var(--shade) r g b / 0.35);
  }

  > ${Wrap} {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    min-height: var(--header);
  }

  @media print {
    position: static;
  }
`

const Skip = styled(Anchor)`
  &:focus {
    position: absolute;
    z-index: 1;
    margin: 1rem;
    padding: 0.625rem 1rem;
    border-radius: var(--radius-control);
    background: var(--action);
    color: var(--on-action);
  }
`

const Toggle = styled.button`
  display: grid;
  flex: none;
  place-items: center;
  width: 2.75rem;
  height: 2.75rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-control);

  &:has(+ :popover-open) {
    background: var(--action);
    color: var(--on-action);
  }

  ${DESKTOP}, print {
    display: none;
  }
`

export function Header({site: {navigation, languages}, tone}: HeaderProps) {
  const words = useWords('frame')
  const hasMenu = navigation.header.length > 0 || navigation.button || navigation.showSearch
  return (
    // The page's script keeps `data-scrolled` true to the scroll position.
    <Bar data-tone={tone} data-scrolled={false} suppressHydrationWarning>
      <Skip href="#main" className="sr-only">
        {words.skip}
      </Skip>
      <Wrap>
        <Brand />
        {hasMenu && (
          <>
            <Toggle type="button" popoverTarget={MENU_ID} aria-label={words.menu}>
              <Icon shape={Menu} />
            </Toggle>
            <MainMenu {...navigation} languages={languages} />
          </>
        )}
      </Wrap>
    </Bar>
  )
}
