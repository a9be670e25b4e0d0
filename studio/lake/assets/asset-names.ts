/** `<sha1>-<width>x<height>.<extension>` for an image, `<sha1>.<extension>` for a file. */
const FILE_NAME = {image: /^[0-9a-f]{40}-\d+x\d+\.[a-z0-9]+$/, file: /^[0-9a-f]{40}\.[a-z0-9]+$/}

export const PROJECT_ID = 'local'

export type AssetKind = keyof typeof FILE_NAME

export interface AssetName {
  kind: AssetKind
  fileName: string
}

export function assetName(kind: AssetKind, fileName: string): AssetName | undefined {
  return FILE_NAME[kind].test(fileName) ? {kind, fileName} : undefined
}

export function assetNameOfId(id: string): AssetName | undefined {
  const [, kind, stem, extension] = /^(image|file)-(.+)-([a-z0-9]+)$/.exec(id) ?? []
  return kind === 'image' || kind === 'file' ? assetName(kind, `${stem}.${extension}`) : undefined
}

export const assetIdOf = ({kind, fileName}: AssetName) => `${kind}-${fileName.replace('.', '-')}`

export function addressOf({kind, fileName}: AssetName, site: {siteUrl: string; dataset: string}) {
  const path = `${kind}s/${PROJECT_ID}/${site.dataset}/${fileName}`
  return {path, url: `${site.siteUrl}/lake/${path}`}
}
