/** An `options.list` that keeps its values' literal types, so that props can be told apart. */
export const choices = <const List extends readonly unknown[]>(
  ...list: List
): NoInfer<[...List]> => [...list]
