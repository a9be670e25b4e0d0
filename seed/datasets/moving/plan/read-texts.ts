import {setImmediate as letOthersRun} from 'node:timers/promises'
import {Refusal} from '../../files/problems.ts'
import {plainTextOf, type Piece} from '../html/pieces.ts'
import {readHtml} from '../html/read-html.ts'
import type {Job} from '../job.ts'
import type {Media} from '../media/media.ts'
import type {Arrival} from './arrivals.ts'
import type {Directory} from './directory.ts'

const LONGEST_MADE_TITLE = 60
/** Accents that were once saved as UTF-8 and read as Latin-1. */
const GARBLED = /\S{0,20}(?:Ã[\u00A7-\u00BC]|â€)\S{0,20}/

function titleFrom(pieces: Piece[]) {
  const words = plainTextOf(pieces.slice(0, 5)).trim()
  if (words.length <= LONGEST_MADE_TITLE) return words
  return `${words.slice(0, LONGEST_MADE_TITLE).replace(/\s+\S*$/, '')}…`
}

function readText(arrival: Arrival, directory: Directory, media: Media) {
  const {item, note} = arrival
  const html = item.html(note)
  const pieces = readHtml(html, note)
  const [garbled] = (/[Ãâ]/.test(html) && GARBLED.exec(plainTextOf(pieces))) || []
  if (garbled) note('garbled', garbled)
  if (!item.title) {
    item.title = structuredClone(titleFrom(pieces)) || item.date?.slice(0, 10) || '…'
    note('changed', 'it had no title, and was given this one')
  }
  if (item.type === 'page' && pieces.length === 0) note('changed', 'it has no text of its own')

  function wantLinked(href: string | undefined) {
    const target = href ? directory.targetOf(href, item) : undefined
    if (target?.type === 'upload') media.want(target.upload, arrival)
  }
  const wantShown = (src: string | undefined) => src && media.want(media.at(src, item), arrival)
  wantShown(item.image?.src)
  for (const piece of pieces.flatMap<Piece>((each) =>
    'pictures' in each ? each.pictures : each,
  )) {
    if (piece.type === 'text') for (const {href} of piece.spans) wantLinked(href)
    if (piece.type === 'picture') wantShown(piece.src)
    if (piece.type === 'player') wantShown(piece.poster)
    if (piece.type === 'player') wantLinked(piece.src)
    if ('href' in piece) wantLinked(piece.href)
  }
  return pieces
}

/** Reads each text once, to learn which files it needs. It then waits on disk until those are had. */
export async function readTexts(arrivals: Arrival[], directory: Directory, media: Media, job: Job) {
  for (const [index, arrival] of arrivals.entries()) {
    try {
      arrival.text = job.scratch.putAside(readText(arrival, directory, media))
    } catch (error) {
      if (!String(error).includes('call stack')) throw error
      const message = 'Its tags are nested too deeply to be read.'
      throw new Refusal(job.file, [{...arrival.item.place, message}])
    }
    job.progress?.('Reading texts', index + 1, arrivals.length)
    // Or Ctrl-C would wait for the last of them.
    await letOthersRun()
  }
}
