import type {ReactNode} from 'react'

export type Card<Props> = ((props: Props) => ReactNode) & {source: string}

/**
 * Marks a card that live lists can draw in the browser too. Call it at the top level of a file, all of
 * which is then sent there. Like an island, the card has only its props to go by.
 */
export const defineCard = <Props extends object>(
  Component: (props: Props) => ReactNode,
): Card<Props> => Object.assign((props: Props) => <Component {...props} />, {source: ''})

/** Whether it came from `defineCard`, and the build has noted where. */
export const isCard = (value: unknown): value is Card<never> =>
  typeof value === 'function' && 'source' in value && Boolean(value.source)
