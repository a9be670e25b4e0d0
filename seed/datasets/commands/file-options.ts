import {existsSync} from 'node:fs'
import {InvalidArgumentError, type Command} from 'commander'

function encodingName(name: string) {
  try {
    return new TextDecoder(name).encoding
  } catch {
    throw new InvalidArgumentError('Give a name such as windows-1252.')
  }
}

function folderName(path: string) {
  if (existsSync(path)) return path
  throw new InvalidArgumentError('There is no such folder.')
}

/** For the commands that read a dataset file. */
export const withFileOptions = (command: Command) =>
  command
    .option('--allow-missing', 'accept references to nothing, and assets that cannot be had')
    .option(
      '--assets-from <folder>',
      "an old site's uploads, or another folder that file:// assets may be in",
      folderName,
    )
    .option(
      '--encoding <name>',
      'for text that is not UTF-8 and has no byte-order mark',
      encodingName,
    )
    .option('--all', 'list everything, however long')
