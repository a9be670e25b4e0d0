// Testimonials are never described here: a quote on a page is not a review that anyone verified.
import {stegaClean} from '@sanity/client/stega'
import type {Locale} from '../../../../schemas/languages/locale.ts'
import type {Model} from '../../../../schemas/model/model.ts'
import type {Section} from '../../../../schemas/sections/registry.ts'
import type {Link, TextBlock} from '../../../../schemas/values/resolved.ts'
import type {Head, Settings} from '../../../ui/view.ts'
import {absolutePictureUrl, type Found, type Subject} from './head.ts'
import {scriptJson} from '../../base/script-json.ts'
import {organizationId, organizationOf} from './organization.ts'

interface Context {
  siteUrl: string
  model: Model
  locale: Locale
  /** The address of the home page in that language. */
  home: string
  searchAt?: string
}

const plainText = (blocks: TextBlock[]) =>
  blocks.map(({children}) => children.map(({text}) => text).join('')).join('\n')

const listOf = (links: Link[], siteUrl: string, urlField: 'item' | 'url') =>
  links.map(({label, href}, index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name: label,
    [urlField]: siteUrl + href,
  }))

function listedIn(section: Section): {title: string; href: string}[] {
  if (section._type === 'portfolio') return section.work.shown
  if (section._type === 'blogIndex') return section.search.posts
  if (section._type === 'collectionList')
    return section.list.entries.flatMap(({title, href}) => (href ? {title, href} : []))
  return section._type === 'cards' ? section.pages : []
}

function faqOf(sections: Section[]) {
  const questions = sections.flatMap((section) => (section._type === 'faq' ? section.items : []))
  const mainEntity = questions.map(({question, answer}) => ({
    '@type': 'Question',
    name: question,
    acceptedAnswer: {'@type': 'Answer', text: plainText(answer)},
  }))
  return questions.length > 0 && {'@type': 'FAQPage', mainEntity}
}

function serviceOf({title, page}: Subject, head: Head, siteUrl: string) {
  if (!page?.describes) return undefined
  const forWhom =
    page.describes === 'audience'
      ? {audience: {'@type': 'BusinessAudience', audienceType: title}}
      : {serviceType: title}
  return {
    '@type': 'Service',
    name: title,
    description: head.description,
    url: head.canonical,
    provider: organizationId(siteUrl),
    ...forWhom,
  }
}

function articleOf({title, image, article}: Subject, head: Head, {siteUrl, locale}: Context) {
  if (!article) return undefined
  const {kind, author, published, modified} = article
  return {
    '@type': kind,
    headline: title,
    inLanguage: locale.language,
    description: head.description,
    image: image ? absolutePictureUrl(image, siteUrl) : head.image,
    author: author ? {'@type': 'Person', name: author} : organizationId(siteUrl),
    publisher: organizationId(siteUrl),
    datePublished: published,
    // A scheduled post was last edited before it was published.
    dateModified: [published ?? '', modified ?? ''].toSorted().at(-1),
    mainEntityOfPage: head.canonical,
  }
}

function webPageOf({page}: Subject, sections: Section[], head: Head, context: Context) {
  const {siteUrl, home, locale} = context
  const type = page?.purpose ?? 'WebPage'
  const listed = sections.flatMap(listedIn).map(({title, href}) => ({label: title, href}))
  const mainEntities: Record<string, object> = {
    AboutPage: organizationId(siteUrl),
    ContactPage: organizationId(siteUrl),
    CollectionPage: {'@type': 'ItemList', itemListElement: listOf(listed, siteUrl, 'url')},
  }
  const isPartOf = {'@id': `${siteUrl}${home}#website`}
  return {
    '@type': type,
    name: head.title,
    description: head.description,
    url: head.canonical,
    inLanguage: locale.language,
    isPartOf,
    mainEntity: mainEntities[type],
  }
}

/** One JSON-LD graph for a page, ready to stand inside a `<script>`. */
export function structuredDataOf(
  {route, subject}: Found,
  head: Head,
  settings: Settings,
  context: Context,
) {
  const {siteUrl, model, searchAt, home, locale} = context
  // A section that a project has defined anew may have other fields.
  const sections = ('sections' in route ? route.sections : []).filter(
    ({_type}) => model.sections.get(_type)?.isStock,
  )
  const {parents = [], title, path = '/'} = subject
  const trail = [
    {label: locale.words.frame.home, href: home},
    ...parents,
    {label: title, href: path},
  ]
  const website = {
    '@type': 'WebSite',
    '@id': `${siteUrl}${home}#website`,
    name: settings.company,
    url: siteUrl + home,
    inLanguage: locale.language,
    publisher: organizationId(siteUrl),
    potentialAction: searchAt && {
      '@type': 'SearchAction',
      target: `${siteUrl}${searchAt}?q={search_term_string}`,
      'query-input': 'required name=search_term_string',
    },
  }
  const graph = [
    organizationOf(settings, siteUrl),
    website,
    webPageOf(subject, sections, head, context),
    serviceOf(subject, head, siteUrl),
    articleOf(subject, head, context),
    faqOf(sections),
    path !== home && {'@type': 'BreadcrumbList', itemListElement: listOf(trail, siteUrl, 'item')},
  ]
  return scriptJson(stegaClean({'@context': 'https://schema.org', '@graph': graph.filter(Boolean)}))
}
