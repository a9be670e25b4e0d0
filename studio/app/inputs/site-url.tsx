import {createContext, use} from 'react'
import {definePlugin} from 'sanity'

const SiteUrl = createContext('')

export const useSiteUrl = () => use(SiteUrl)

/** Tells inputs the site's public address, which need not be the one that the Studio is open at. */
export const siteUrlForInputs = definePlugin<string>((siteUrl) => ({
  name: 'site-url-for-inputs',
  studio: {
    components: {
      layout: (props) => <SiteUrl value={siteUrl}>{props.renderDefault(props)}</SiteUrl>,
    },
  },
}))
