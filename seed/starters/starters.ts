import {sampleSite} from './agency/sample-site.ts'
import {blankSite} from './blank/blank-site.ts'

/** What a dataset can start as. A starter's pictures are in `NAME/pictures`, beside this file. */
export const STARTERS = {agency: sampleSite, blank: blankSite}

export type StarterName = keyof typeof STARTERS

export const DEFAULT_STARTER = 'agency'
