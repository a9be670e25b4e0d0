import {createContext, use} from 'react'
import {definePlugin} from 'sanity'

const SiteUrl = createContext('')

export const useSiteUrl = () => use(SiteUrl)

/** Tells inputs and tools the site's public address, which need not be the one that the Studio is open at. */
export const provideSiteUrl = definePlugin<string>((siteUrl) => ({
  name: 'site-url',
  studio: {
    components: {
      layout: (props) => <SiteUrl value={siteUrl}>{props.renderDefault(props)}</SiteUrl>,
    },
  },
}))
