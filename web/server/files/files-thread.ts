// What the thread that makes Markdown, PDFs and social images runs.
import {parentPort} from 'node:worker_threads'
import config from '#config'
import type {ReadPicture} from '../base/embed-picture.ts'
import {exchangeCalls} from '../base/threads/calls.ts'
import {createSiteModel} from '../render/site-model.ts'
import {createMakers} from './makers.ts'

if (parentPort) {
  const makers = createMakers(
    (url): ReturnType<ReadPicture> => call('readPicture', url),
    createSiteModel(config),
  )
  const {call} = exchangeCalls<{readPicture: ReadPicture}>(parentPort, makers)
}
