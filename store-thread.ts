// What the embedded store's thread runs. Like cli.ts, which starts it, it joins two folders.
import {parentPort, workerData} from 'node:worker_threads'
import {openLake, type LakeOptions} from './studio/lake/open-lake.ts'
import {createLog} from './web/server/base/log.ts'
import {serveLake} from './web/server/stores/embedded/serve-lake.ts'

export type StoreThreadSettings = Omit<LakeOptions, 'log' | 'now'> & {logLevel: string}

const {logLevel, ...options}: StoreThreadSettings = workerData
if (parentPort) serveLake(parentPort, await openLake({...options, log: createLog(logLevel)}))
