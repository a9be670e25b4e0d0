import type {DocumentListBuilder, StructureBuilder} from 'sanity/structure'
import {CONTACT_FORM_ID} from '../../../schemas/forms/standard-forms.ts'
import {translationIdOf} from '../../../schemas/languages/translations.ts'
import {API} from '../data/use-live-query.ts'
import {CONTACT_TEMPLATE} from '../forms/starting-forms.ts'

const CONTACT = 'Contact form'
const OWN = 'Your own forms'

/** In a language that it has not been translated into, the original opens, which offers that. */
async function contactIn(S: StructureBuilder, language: string | undefined) {
  const id = language && translationIdOf(CONTACT_FORM_ID, language)
  const found = id ? await S.context.getClient(API).getDocuments([id, `drafts.${id}`]) : []
  const pane = S.document().schemaType('form').title(CONTACT)
  return id && found.some(Boolean)
    ? pane.documentId(id)
    : pane.documentId(CONTACT_FORM_ID).initialValueTemplate(CONTACT_TEMPLATE)
}

/** The contact form is offered whether or not it is stored. `all` lists the forms of `language`. */
export function forms(S: StructureBuilder, all?: DocumentListBuilder, language?: string) {
  const list = all ?? S.documentTypeList('form').title(OWN)
  const own = list
    .apiVersion(API.apiVersion)
    .filter(`${list.getFilter()} && !(_id in $contact) && translationOf != $contact[0]`)
    .params({...list.getParams(), contact: [CONTACT_FORM_ID, `drafts.${CONTACT_FORM_ID}`]})
  const items = [
    S.listItem()
      .id(CONTACT_FORM_ID)
      .title(CONTACT)
      .schemaType('form')
      .child(() => contactIn(S, language)),
    S.listItem().id('own').title(OWN).schemaType('form').child(own),
  ]
  return S.listItem()
    .id('forms')
    .title('Forms')
    .schemaType('form')
    .child(S.list().title('Forms').items(items))
}
