import type {SiteFacts} from '../parts.ts'
import type {View} from '../view.ts'

/** What the header and footer get, a project's own too: less the links that the page hides. */
export function frameFactsOf({site, route}: View): SiteFacts {
  if (route.type !== 'page') return site
  const {hideMenu, hideFooterLinks} = route
  return {
    ...site,
    social: hideFooterLinks ? [] : site.social,
    navigation: {
      ...site.navigation,
      ...(hideMenu && {header: [], button: undefined, showSearch: false}),
      ...(hideFooterLinks && {footer: []}),
    },
  }
}
