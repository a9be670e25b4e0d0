import {pathOf} from '../model/routing.ts'
import {stringAt} from '../rules/records.ts'
import {findingAt, type Finding, type StoredDocument} from './finding.ts'
import type {Site} from './site.ts'
import {anchorsOf, redirectTarget, targetOf} from './targets.ts'
import type {Part} from './walk.ts'

/** The pages on which a link to "this page" is followed. */
function hostsOf(document: StoredDocument, site: Site) {
  if (pathOf(document, site.routing)) return [document]
  return site.routed.filter((page) => site.sectionsOf(page).some(({owner}) => owner === document))
}

export function linkProblem(link: unknown, document: StoredDocument, site: Site) {
  const target = targetOf(link, site)
  if (!target) return undefined
  const label = stringAt(link, 'label')
  const name = label ? `The link “${label}”` : 'A link'
  if (target.missing) return `${name} leads to ${target.missing}.`
  const {anchor} = target
  if (!anchor) return undefined
  const pages = target.document ? [target.document] : hostsOf(document, site)
  const lacking = pages.find((page) => !anchorsOf(page, site).includes(anchor))
  return (
    lacking &&
    `${name} jumps to #${anchor}, but ${pathOf(lacking, site.routing)} shows no such section.`
  )
}

function problemOf({type, value}: Part, document: StoredDocument, site: Site) {
  if (type === 'siteLink') return linkProblem(value, document, site)
  const id = type === 'reference' && stringAt(value, '_ref')
  if (!id || site.byId.has(id)) return undefined
  return 'Something chosen here is deleted or not published, so visitors do not see it.'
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
