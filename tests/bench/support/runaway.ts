/** A join four deep, which no index helps. */
export const RUNAWAY =
  'count(*[count(*[count(*[count(*[_rev > ^._rev]) > 0 && _id > ^._id]) > ^.n]) > 0])'
