// What the thread that reads hosts' calendars runs.
import {parentPort} from 'node:worker_threads'
import {exchangeCalls} from '../base/threads/calls.ts'
import {readBusyTimes} from './reading/busy-times.ts'

if (parentPort) exchangeCalls(parentPort, {readBusyTimes})
