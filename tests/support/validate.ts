import {validateDocument} from '@sanity/validation'
import {compileSchema} from '../../seed/datasets/validate/schema.ts'
import {model} from './model.ts'

const STOCK = compileSchema(model)

/** The Studio's own validation, as `path: message` lines. */
export async function problemsOf(document, client, ownModel) {
  const schema = ownModel ? compileSchema(ownModel) : STOCK
  const getDocumentExists = async ({id}) => Boolean(await client.getDocument(id))
  const {markers} = await validateDocument({document, schema, client, getDocumentExists})
  return markers.map(
    ({path, message}) => `${path.map((step) => step._key ?? step).join('.')}: ${message}`,
  )
}
