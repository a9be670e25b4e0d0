import {Option} from 'commander'
import {STARTERS} from '../../starters/starters.ts'

export const starterOption = (description: string) =>
  new Option('--starter <name>', description).choices(Object.keys(STARTERS))
