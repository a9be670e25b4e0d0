import {useParts} from '../parts.ts'

/** For an island: the project's own card for a type. It has the standard one already. */
export function useOwnCard(type: string) {
  const card = useParts().cards[type]
  return card && 'source' in card ? card : undefined
}
