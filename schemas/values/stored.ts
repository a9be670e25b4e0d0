export interface Reference {
  _type?: string
  _ref: string
  _weak?: boolean
}

export interface StoredImage {
  asset: Reference
  alt?: string
  decorative?: boolean
  caption?: string
}

export interface StoredLink {
  label?: string
  page?: Reference
  href?: string
  anchor?: string
}

export interface StoredBlock {
  _type: 'block'
  style: string
  listItem?: 'bullet' | 'number'
  level?: number
  children: {_type: 'span'; text: string; marks: string[]}[]
  markDefs: ({_type: 'link'; _key: string} & StoredLink)[]
}

/** One plain paragraph of Portable Text. */
export const paragraph = (text: string): StoredBlock => ({
  _type: 'block',
  style: 'normal',
  children: [{_type: 'span', text, marks: []}],
  markDefs: [],
})
