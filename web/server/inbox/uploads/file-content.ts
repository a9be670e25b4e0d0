/** Enough of a file's start to tell its kind. */
export const HEAD_BYTES = 128_000

const PICTURES = ['jpg', 'png', 'apng', 'webp', 'heic']

/** What file-type may call a file with each extension. Phones and editors often misname a picture. */
const DETECTED_AS: Partial<Record<string, string[]>> = {
  doc: ['cfb', 'doc', 'rtf'],
  ...Object.fromEntries([...PICTURES, 'jpeg'].map((extension) => [extension, PICTURES])),
}

/** Some programs write the part that names the kind last, far beyond the head. */
const FOLDER_IN_ZIP: Partial<Record<string, string>> = {docx: 'word/', xlsx: 'xl/'}

const UTF_16_MARKS = ['fffe', 'feff']
const TAB = 9
const CARRIAGE_RETURN = 13
const END_OF_FILE = 26

/** In any encoding. file-type is not asked: it takes a list that starts with "BMW" for a picture. */
const isText = (head: Buffer) =>
  UTF_16_MARKS.includes(head.toString('hex', 0, 2)) ||
  (head.toString('latin1', 0, 5) !== '%PDF-' &&
    !head.some((byte) => byte < TAB || (byte > CARRIAGE_RETURN && byte < END_OF_FILE)))

/** Whether a file that starts so is what its extension says. */
export async function isOfKind(extension: string, head: Buffer) {
  if (extension === 'txt' || extension === 'csv') return isText(head)
  const {fileTypeFromBuffer} = await import('file-type')
  const found = (await fileTypeFromBuffer(head).catch(() => undefined))?.ext
  const folder = FOLDER_IN_ZIP[extension]
  const isCutZip = (found ?? 'zip') === 'zip' && head.toString('latin1', 0, 2) === 'PK'
  if (folder && isCutZip) return head.includes(folder)
  return (DETECTED_AS[extension] ?? [extension]).includes(found ?? '')
}
