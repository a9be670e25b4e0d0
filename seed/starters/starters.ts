import {sampleSite} from './agency/sample-site.ts'
import {atelierSite} from './atelier/atelier-site.ts'
import {blankSite} from './blank/blank-site.ts'
import type {SeedDocument} from './builders/documents.ts'
import type {StarterName} from './names.ts'

/** What a dataset can start as. A starter's pictures are in `NAME/pictures`, beside this file. */
export const STARTERS: Record<StarterName, SeedDocument[]> = {
  agency: sampleSite,
  atelier: atelierSite,
  blank: blankSite,
}
