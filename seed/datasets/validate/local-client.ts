import {createClient} from '@sanity/client'
import {evaluateSync, parse} from 'groq-js'
import type {StoredDocument} from '../../../schemas/audit/finding.ts'
import {isPublicId} from '../../../schemas/rules/ids.ts'
import {stringAt, type UnknownRecord} from '../../../schemas/rules/records.ts'

/** What rules ask about other documents: addresses, languages, redirects and the kinds. */
export function outlineOf(document: StoredDocument): StoredDocument | undefined {
  const {_id, _type, kind, slug, language, translationOf, languages} = document
  if (_type === 'redirect' || _type === 'siteStructure') return document
  if (_type === 'siteSettings') return {_id, _type, languages}
  return slug ? {_id, _type, kind, slug, language, translationOf} : undefined
}

/**
 * A client that answers the rules' queries from memory. So a file can be checked before it is
 * imported, and a large dataset without a request for each document.
 */
export function createLocalClient(outlines: StoredDocument[]) {
  const bySlug = Map.groupBy(outlines, (each) => stringAt(each, 'slug', 'current'))
  const redirects = outlines.filter(({_id, _type}) => _type === 'redirect' && isPublicId(_id))
  const settings = outlines.filter(({_type}) => ['siteStructure', 'siteSettings'].includes(_type))

  function answer(query: string, params: UnknownRecord) {
    const asked = typeof params.slug === 'string' ? (bySlug.get(params.slug) ?? []) : redirects
    const dataset = [...asked, ...settings]
    return evaluateSync(parse(query, {params}), {dataset, params}).data
  }

  function send(url: string) {
    const {searchParams} = new URL(url)
    const params = [...searchParams]
      .filter(([name]) => name.startsWith('$'))
      .map(([name, json]) => [name.slice(1), JSON.parse(json)])
    const result = answer(searchParams.get('query') ?? '', Object.fromEntries(params))
    return Promise.resolve(Response.json({result}))
  }

  return createClient({
    projectId: 'local',
    dataset: 'file',
    apiVersion: '2025-04-15',
    apiHost: 'http://validation.invalid',
    useCdn: false,
    resolveFetch: () => send,
  })
}
