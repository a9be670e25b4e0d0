import {navigation as navigationType} from '../../../schemas/documents/navigation.ts'
import {SINGLETON_IDS} from '../../../schemas/rules/ids.ts'
import {document} from '../builders/documents.ts'
import {link} from '../builders/links.ts'

/** With no label of its own, a link follows its page's title. */
const linksTo = (...paths: string[]) => paths.map((path) => link(undefined, path))

export const navigation = document(navigationType, SINGLETON_IDS.navigation, {
  header: linksTo('/furniture', '/ceramics', '/commissions', '/workshop', '/journal').map(
    (each) => ({_type: 'siteLink' as const, ...each}),
  ),
  button: link('Visit us', '/visit'),
  showSearch: true,
  footer: [
    {title: 'The work', links: linksTo('/furniture', '/ceramics', '/commissions')},
    {title: 'The place', links: linksTo('/workshop', '/journal', '/visit')},
    {title: 'Small print', pages: 'legal'},
  ],
})
