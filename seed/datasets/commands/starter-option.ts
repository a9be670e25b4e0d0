import {Option} from 'commander'
import {STARTER_NAMES} from '../../starters/names.ts'

export const starterOption = (description: string) =>
  new Option('--starter <name>', description).choices(STARTER_NAMES)
