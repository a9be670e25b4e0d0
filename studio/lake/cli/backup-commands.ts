import {resolve} from 'node:path'
import type {Command} from 'commander'
import type {Folders} from '../backup/contents.ts'
import {restoreBackup} from '../backup/restore-backup.ts'
import {writeBackup} from '../backup/write-backup.ts'

export function addBackupCommands(program: Command, readFolders: () => Folders): void {
  program
    .command('backup')
    .description('copy documents, history, accounts and uploads into one file')
    .argument('<file>', 'the .tar.gz to write')
    .action(async (file: string) => {
      const options = {...readFolders(), now: () => new Date()}
      const {files, bytes} = await writeBackup(resolve(file), options)
      console.log(`Backed up ${files} files to ${file} (${(bytes / 1e6).toFixed(1)} MB).`)
    })

  program
    .command('restore')
    .description('bring a backup back whole. The server must be stopped')
    .argument('<file>', 'a file made by `backup`, or a daily one from BACKUP_DIR')
    .action(async (file: string) => {
      const {createdAt, replaced} = await restoreBackup(resolve(file), readFolders(), new Date())
      console.log(`Restored the backup of ${createdAt}.`)
      if (replaced)
        console.log(`What was there before is in ${replaced}. Delete it once you are sure.`)
    })
}
