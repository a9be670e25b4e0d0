const HOUR_MS = 60 * 60_000
const OVERDUE_HOURS = 48

interface Store {
  config: () => {projectId?: string}
  request: <Result>(options: {url: string}) => Promise<Result>
}

/** When the latest daily backup was taken: null if never, and nothing for hosted Sanity. */
export async function readLatestBackup(client: Store): Promise<string | null | undefined> {
  if (client.config().projectId !== 'local') return undefined
  return (await client.request<{takenAt: string | null}>({url: '/backups/latest'})).takenAt
}

function ageOf(hours: number): string {
  if (hours < 1) return 'less than an hour'
  if (hours < OVERDUE_HOURS) return hours === 1 ? '1 hour' : `${hours} hours`
  return `${Math.floor(hours / 24)} days`
}

export function backupStep(takenAt: string | null, now: Date) {
  const title = 'Daily backup'
  const check = 'checks BACKUP_DIR and the log.'
  if (!takenAt) {
    const advice = `None yet. The first is due a minute after the server starts. If it is late, whoever runs it ${check}`
    return {title, done: false, advice}
  }
  const hours = Math.floor((now.getTime() - Date.parse(takenAt)) / HOUR_MS)
  const note = `The latest is ${ageOf(hours)} old.`
  return {
    title,
    done: hours < OVERDUE_HOURS,
    note,
    advice: `${note} Whoever runs the server ${check}`,
  }
}
