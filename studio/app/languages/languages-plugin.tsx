import {definePlugin, type InputProps} from 'sanity'
import type {Model} from '../../../schemas/model/model.ts'
import {publishedIdOf} from '../../../schemas/rules/ids.ts'
import {stringAt} from '../../../schemas/rules/records.ts'
import {singletonOf} from './singletons.ts'
import {SiteLanguages, type LanguageFeed} from './site-languages.tsx'
import {withLanguages} from './templates.ts'
import {LanguageBar} from './translate/language-bar.tsx'
import {originalInspector} from './translate/original-inspector.tsx'

/** List it after the plugins whose templates are to get a language. */
export const languagesPlugin = definePlugin<{model: Model; feed: LanguageFeed}>(({model, feed}) => {
  const hasVersions = (id: string, type: string) =>
    model.translatable.has(type) || Boolean(singletonOf(id))

  function Input(props: InputProps) {
    if (props.path.length > 0) return props.renderDefault(props)
    const id = publishedIdOf(stringAt(props.value, '_id') ?? '')
    const {name} = props.schemaType
    return (
      <>
        {hasVersions(id, name) && <LanguageBar key={id} id={id} type={name} value={props.value} />}
        {props.renderDefault(props)}
      </>
    )
  }

  return {
    name: 'languages',
    schema: {templates: withLanguages(model, feed)},
    form: {components: {input: Input}},
    document: {
      inspectors: (stock, {documentId = '', documentType}) =>
        hasVersions(documentId, documentType) ? [...stock, originalInspector] : stock,
    },
    studio: {
      components: {
        layout: (props) => (
          <SiteLanguages model={model} feed={feed}>
            {props.renderDefault(props)}
          </SiteLanguages>
        ),
      },
    },
  }
})
