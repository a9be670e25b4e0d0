import {Schema} from '@sanity/schema'
import {builtinTypes} from '@sanity/schema/_internal'
import {validateDocument} from '@sanity/validation'
import {schemaTypes} from '../../schemas/schema-types.ts'

const parent = Schema.compile({name: 'studio', types: builtinTypes})
const schema = Schema.compile({name: 'pagewright', types: schemaTypes, parent})

/** The Studio's own validation, as `path: message` lines. */
export async function problemsOf(document, client) {
  const getDocumentExists = async ({id}) => Boolean(await client.getDocument(id))
  const {markers} = await validateDocument({document, schema, client, getDocumentExists})
  return markers.map(
    ({path, message}) => `${path.map((step) => step._key ?? step).join('.')}: ${message}`,
  )
}
