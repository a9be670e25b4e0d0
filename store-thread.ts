// What the embedded store's thread runs. Like start.ts, which starts it, it joins two folders.
import {setFlagsFromString} from 'node:v8'
import {parentPort, workerData} from 'node:worker_threads'
import {openBareLake, type LakeOptions} from './studio/lake/open-bare-lake.ts'
import {createLog} from './web/server/base/log.ts'
import {serveLake} from './web/server/stores/embedded/serve-lake.ts'

export type StoreThreadSettings = Omit<LakeOptions, 'log' | 'now'> & {logLevel: string}

// Every document lives on the heap, which V8 would let grow to four times its live size.
// Not set earlier, since a changed flag makes Node compile its own modules afresh.
setFlagsFromString('--heap-growing-percent=30')

const {logLevel, ...options}: StoreThreadSettings = workerData
if (parentPort) serveLake(parentPort, await openBareLake({...options, log: createLog(logLevel)}))
