/** What staff may let visitors attach, each with its extensions. */
export const FILE_KINDS = {
  pdf: {title: 'PDF', extensions: ['pdf']},
  documents: {
    title: 'Documents: Word, OpenDocument, RTF, text',
    extensions: ['docx', 'doc', 'odt', 'rtf', 'txt'],
  },
  pictures: {
    title: 'Pictures: JPEG, PNG, WebP, HEIC',
    extensions: ['jpg', 'jpeg', 'png', 'webp', 'heic'],
  },
  spreadsheets: {
    title: 'Spreadsheets: Excel, OpenDocument, CSV',
    extensions: ['xlsx', 'ods', 'csv'],
  },
}

export const FILE_LIMITS = {
  megabytes: {usual: 10, most: 25},
  /** For one field. */
  files: {usual: 1, most: 5},
}
