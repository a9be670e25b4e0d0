/** A block's first cell says where the block before it ends, and the others hold numbers. */
const BLOCK = 8
/** Cells are added in parts, since one array that grows would be copied whole. */
const PART_BITS = 16
const IN_PART = 2 ** PART_BITS - 1

/** Lists of 32-bit numbers that only grow. An array for each would take several times the memory. */
export class Postings {
  readonly #parts: Uint32Array[] = []
  /** For each list, the place after its last number, or 0. */
  readonly #ends: number[] = []
  #used = 0

  /** Gives the number of a new list. */
  create = () => this.#ends.push(0) - 1

  add(list: number, value: number) {
    let end = this.#ends[list] ?? 0
    if (end % BLOCK === 0) {
      this.#write(this.#used, end)
      end = this.#used + 1
      this.#used += BLOCK
    }
    this.#write(end, value)
    this.#ends[list] = end + 1
  }

  /** In no particular order. */
  forEach(list: number, visit: (value: number) => void) {
    let end = this.#ends[list] ?? 0
    while (end > 0) {
      const part = this.#partAt(end - 1)
      const last = (end - 1) & IN_PART
      const first = last - (last % BLOCK)
      for (let at = last; at > first; at--) visit(part[at] ?? 0)
      end = part[first] ?? 0
    }
  }

  #partAt(place: number) {
    return (this.#parts[place >>> PART_BITS] ??= new Uint32Array(IN_PART + 1))
  }

  #write(place: number, value: number) {
    this.#partAt(place)[place & IN_PART] = value
  }
}
