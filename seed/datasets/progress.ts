/** Hears how far a step of long work has come. Where the total is not known yet, there is none. */
export type Progress = (step: string, done: number, total?: number) => void
