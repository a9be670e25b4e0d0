const YEAR_MS = 365 * 24 * 3_600_000

/** The visitor's choice about analytics, which lasts a year. */
export function consentIn(choice: {value: string; at: Date} | null, now: number) {
  if (!choice || now - choice.at.getTime() >= YEAR_MS) return 'unasked'
  return choice.value === 'granted' ? 'granted' : 'denied'
}
