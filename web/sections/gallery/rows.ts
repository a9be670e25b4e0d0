// Left to wrap by themselves, pictures leave a short last row or one huge picture. So the breaks are
// chosen here, for each kind of screen, and CSS alone does the rest at any width.

export interface Shaped {
  /** Width over height. */
  ratio: number
  hasCaption: boolean
}

export interface RowPlan {
  /** The best shape for a whole row, as width over height. */
  ratio: number
  /** The part of a row under which a caption is hard to read. */
  leastShare: number
}

export interface Place {
  /** Its part of what the row's gaps leave. */
  share: number
  gaps: number
}

const MOST_IN_A_ROW = 8

export const ratioOfAll = (row: Shaped[]) => row.reduce((sum, {ratio}) => sum + ratio, 0)

function costOf(row: Shaped[], plan: RowPlan) {
  const whole = ratioOfAll(row)
  const squeezes = row.map(({ratio, hasCaption}) => {
    const least = hasCaption ? plan.leastShare : plan.leastShare / 2
    return 10 * Math.max(0, 1 - ratio / whole / least)
  })
  return squeezes.reduce((sum, each) => sum + each, Math.log(whole / plan.ratio) ** 2)
}

/** Each picture's place, in the given order, so that every row is full and near the planned shape. */
export function placesOf(pictures: Shaped[], plan: RowPlan): Place[] {
  // The best first row for the pictures from each index on. A tie puts the larger pictures first.
  const best: {cost: number; end: number}[] = []
  for (let start = pictures.length - 1; start >= 0; start--) {
    let chosen = {cost: Infinity, end: start + 1}
    for (let end = start + 1; end <= Math.min(pictures.length, start + MOST_IN_A_ROW); end++) {
      const cost = costOf(pictures.slice(start, end), plan) + (best[end]?.cost ?? 0)
      if (cost < chosen.cost - 1e-9) chosen = {cost, end}
    }
    best[start] = chosen
  }

  const places: Place[] = []
  while (places.length < pictures.length) {
    const row = pictures.slice(places.length, best[places.length]?.end)
    const whole = ratioOfAll(row)
    places.push(...row.map(({ratio}) => ({share: ratio / whole, gaps: row.length - 1})))
  }
  return places
}
