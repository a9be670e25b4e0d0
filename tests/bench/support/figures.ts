export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]

export const median = (values) => percentile(values, 0.5)

/** In milliseconds. */
export async function timed(work) {
  const started = performance.now()
  await work()
  return performance.now() - started
}

/** Runs each piece of work in turn, round after round, so that noise falls on all alike. */
export async function alternated(rounds, works, {warmUp = 0} = {}) {
  const figures = works.map(() => [])
  for (let round = -warmUp; round < rounds; round++) {
    for (const [index, work] of works.entries()) {
      const figure = await work()
      if (round >= 0) figures[index].push(figure)
    }
  }
  return figures.map(median)
}
