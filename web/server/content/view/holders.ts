import {languageOf, LANGUAGE_FIELDS, offeredOr} from '../../../../schemas/languages/languages.ts'
import {listAddressOf, postsAddressOf} from '../../../../schemas/publishing/old-addresses.ts'
import {fileUrlOf} from '../resolve/assets.ts'
import {linkToSuccessor} from '../resolve/links.ts'
import {tokenOf, type Scope} from '../resolve/scope.ts'

const ASSET_ID = /^(image|file)-[\da-f]{40}-/

async function categoryAddressOf(id: string, {source, routing}: Scope) {
  const category = await source.document(id, ['title', ...LANGUAGE_FIELDS])
  if (category?._type !== 'category') return undefined
  const language = offeredOr(languageOf(category, routing.languages), routing.languages)
  return postsAddressOf(language, routing, tokenOf(category.title))
}

/** Where the address history's holder of a path is now. */
export async function addressOfHolder(holder: string, scope: Scope) {
  const [, kind] = ASSET_ID.exec(holder) ?? []
  if (kind === 'image') return scope.images.image(holder).url()
  if (kind === 'file') return fileUrlOf({asset: {_ref: holder}}, scope)
  if (holder.includes(':')) return listAddressOf(holder, scope.routing)
  return (await linkToSuccessor(holder, scope, true))?.link.href ?? categoryAddressOf(holder, scope)
}
