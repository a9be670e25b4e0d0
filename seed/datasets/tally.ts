/** `['a', 'b', 'a']` as `['a (2)', 'b (1)']`. */
export const tally = (names: string[]) =>
  [...Map.groupBy(names, (name) => name)]
    .map(([name, {length}]) => `${name} (${length})`)
    .toSorted()
