import {NEEDED} from './chosen.ts'
import {CONTACT_FORM_ID} from '../forms/standard-forms.ts'
import {languageOf} from '../languages/languages.ts'
import {isPublicId} from '../rules/ids.ts'
import {stringAt} from '../rules/records.ts'
import {anchorsOf} from './anchors.ts'
import {findingAt, type Finding, type StoredDocument} from './finding.ts'
import type {Site} from './site.ts'
import {redirectTarget, targetOf} from './targets.ts'
import type {Part} from './walk.ts'

function problemFor(reader: string, link: unknown, document: StoredDocument, site: Site) {
  const target = targetOf(link, site, {reader})
  if (!target) return undefined
  const label = stringAt(link, 'label')
  const name = label ? `The link “${label}”` : 'A link'
  if (target.missing) return `${name} leads to ${target.missing}.`
  const {anchor} = target
  if (!anchor) return undefined
  const pages = target.document
    ? [target.document]
    : site.hostsOf(document).filter((page) => languageOf(page, site.routing.languages) === reader)
  const lacking = pages.find((page) => !anchorsOf(page, site).includes(anchor))
  return (
    lacking && `${name} jumps to #${anchor}, but ${site.addressOf(lacking)} shows no such section.`
  )
}

/** The first that a reader of any language meets. */
export const linkProblem = (link: unknown, document: StoredDocument, site: Site) =>
  site
    .readersOf(document)
    .map((reader) => problemFor(reader, link, document, site))
    .find(Boolean)

function isShownTo(reader: string, id: string, site: Site) {
  const version = site.versionOf(id, reader)
  if (version?._type !== 'appointment') return Boolean(version)
  // A translation takes its hours from the original.
  return site.byId.has(stringAt(version, 'translationOf') ?? version._id)
}

function problemOf({type, value}: Part, document: StoredDocument, site: Site) {
  if (type === 'siteLink') return linkProblem(value, document, site)
  const needed = NEEDED[type]
  const id = (type === 'reference' || needed) && stringAt(value, '_ref')
  // A private one is a host, whom not every role can see.
  if (!id || !isPublicId(id) || id === CONTACT_FORM_ID) return undefined
  if (site.readersOf(document).every((reader) => isShownTo(reader, id, site))) return undefined
  const why = site.unoffered.some(({_id}) => _id === id)
    ? 'in a language that is not offered'
    : 'deleted or not published'
  if (needed) return `The ${needed} chosen here is ${why}, so visitors do not see this section.`
  return `Something chosen here is ${why}, so visitors do not see it.`
}

/** One whose address a page has is not in use. */
function deadRedirect(redirect: StoredDocument, site: Site) {
  const missing = !site.byPath.has(String(redirect.from)) && redirectTarget(redirect, site)?.missing
  return missing ? findingAt(redirect, 'to', `It leads to ${missing}.`) : []
}

export const deadLinks = (site: Site): Finding[] =>
  site.documents.flatMap((document) =>
    document._type === 'redirect'
      ? deadRedirect(document, site)
      : site.partsOf(document).flatMap((part) => {
          const problem = problemOf(part, document, site)
          return problem ? findingAt(document, part.path, problem) : []
        }),
  )
