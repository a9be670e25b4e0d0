import type {LakeDocument} from '../documents/document.ts'

/** What writes have replaced since some moment, from which the catalog can be read as it was then. */
export class Replaced {
  /** Nothing for a document that did not exist then. */
  readonly documents = new Map<string, LakeDocument | undefined>()
  /** Those that did exist, and that the indexes may no longer find. */
  readonly ids: string[] = []

  note(id: string, before: LakeDocument | undefined): void {
    if (this.documents.has(id)) return
    this.documents.set(id, before)
    if (before) this.ids.push(id)
  }
}
