import {languageOf} from '../../../../schemas/languages/languages.ts'
import {directionOf} from '../../../../schemas/languages/names.ts'
import {pathOf, type Routing} from '../../../../schemas/model/routing.ts'
import {factsOf} from '../../../../schemas/rules/facts.ts'
import {WEEKDAYS} from '../../../../schemas/rules/hours.ts'
import {decodePath} from '../../../../schemas/rules/paths.ts'
import {fillPlaceholders} from '../../../../schemas/rules/placeholders.ts'
import {listAt, stringAt, valueAt} from '../../../../schemas/rules/records.ts'
import * as search from '../../../../schemas/rules/search-text.ts'
import {withoutEmoji, type Direction} from '../../../../schemas/theme/letters.ts'

function storedFactsOf(settings: unknown, now: Date, language: string) {
  const at = (...path: string[]) => stringAt(settings, ...path)
  const [opens, closes] = [at('hours', 'opens'), at('hours', 'closes')]
  const days = WEEKDAYS.filter((day) => listAt(settings, 'hours', 'days').includes(day))
  const lines = ['street', 'city', 'region', 'postalCode']
  const office = {
    company: at('company') ?? 'Your company',
    email: at('email'),
    phone: at('phone'),
    address: Object.fromEntries(lines.map((line) => [line, at('address', line)])),
    hours: opens && closes ? {days, opens, closes} : undefined,
  }
  return factsOf(office, String(now.getFullYear()), language)
}

function shownSectionsOf(page: unknown, shared: unknown[], now: Date) {
  const unshare = (item: unknown) =>
    listAt(
      shared.find((each) => valueAt(each, '_id') === valueAt(item, '_ref')),
      'section',
    )[0]
  const hasPassed = (section: unknown, name: string) =>
    Date.parse(stringAt(section, name) ?? '') <= now.getTime()
  return listAt(page, 'sections')
    .map((item) => unshare(item) ?? item)
    .filter((section) => !valueAt(section, 'hidden') && !hasPassed(section, 'endsAt'))
    .filter((section) => !valueAt(section, 'startsAt') || hasPassed(section, 'startsAt'))
}

const isHero = (section: unknown) =>
  valueAt(section, '_type') === 'hero' && stringAt(section, 'heading')

/** Holds all the text of a page's PDF, if it has one. A picture's description is not drawn there. */
const printedOf = (sections: unknown[], margins: string) =>
  sections.some((section) => valueAt(section, '_type') === 'legalClauses')
    ? margins + JSON.stringify(sections, (name, value) => (name === 'alt' ? undefined : value))
    : ''

const openingOf = (post: unknown) =>
  listAt(post, 'body')
    .map((block) =>
      listAt(block, 'children')
        .map((span) => valueAt(span, 'text'))
        .join(''),
    )
    .find((text) => text.trim())

const pictureAt = (owner: unknown, ...path: string[]) =>
  stringAt(owner, ...path, 'asset', '_ref') ? valueAt(owner, ...path) : undefined

/** How a draft will appear in search results and when shared, given the published `site`. */
export function appearanceOf(draft: unknown, site: unknown, now: Date, routing: Routing) {
  const settings = valueAt(site, 'settings')
  const language = languageOf(draft, routing.languages)
  const facts = storedFactsOf(settings, now, language)
  const textAt = (owner: unknown, ...path: string[]) => {
    const text = stringAt(owner, ...path)
    return text && fillPlaceholders(text, facts)
  }
  const path = pathOf(draft, routing)
  const collection = routing.model.collections.get(stringAt(draft, '_type') ?? '')
  const shared = [...listAt(site, 'sharedHeroes'), ...listAt(site, 'sharedClauses')]
  const sections = shownSectionsOf(draft, shared, now)
  const hero = !collection && sections.find(isHero)
  const own =
    valueAt(draft, '_type') === 'post'
      ? {
          summary: textAt(draft, 'excerpt') ?? textAt(openingOf(draft)),
          image: pictureAt(draft, 'mainImage'),
        }
      : {summary: textAt(draft, collection?.summary ?? 'summary'), image: pictureAt(draft, 'image')}
  const lent = {
    heading: textAt(hero, 'heading'),
    highlight: textAt(hero, 'highlight'),
    intro: textAt(hero, 'intro'),
    image: pictureAt(hero, 'image'),
  }
  const wording = {
    ...search.pageWordingOf({...own, path}, hero ? lent : undefined),
    title: textAt(draft, 'title') ?? textAt(draft, 'name') ?? 'Untitled',
    seo: {title: textAt(draft, 'seo', 'title'), description: textAt(draft, 'seo', 'description')},
  }
  const translation =
    language === routing.languages.original ? undefined : valueAt(site, 'translation')
  const ofCompany = textAt(translation, 'description') ?? textAt(settings, 'description')
  const description = search.searchDescriptionOf(wording, ofCompany)
  const direction: Direction = directionOf(language)
  return {
    path,
    direction,
    title: search.collapseSpace(search.searchTitleOf(wording, facts.company)),
    description: search.truncate(search.collapseSpace(description)),
    isHidden: valueAt(draft, 'seo', 'noIndex') === true,
    company: facts.company,
    logo: pictureAt(settings, 'logo'),
    favicon: pictureAt(settings, 'favicon') ?? pictureAt(settings, 'logo'),
    headline: withoutEmoji(search.cardHeadlineOf(wording)),
    printed: fillPlaceholders(printedOf(sections, facts.company + decodePath(path ?? '')), facts),
    picture: wording.image,
    sharingPicture: pictureAt(draft, 'seo', 'image'),
  }
}

export type Appearance = ReturnType<typeof appearanceOf>
