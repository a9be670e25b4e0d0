import {definePlugin, type LayoutProps} from 'sanity'
import {createGlobalStyle} from 'styled-components'

// No option removes these. The help menu registers the Studio with Sanity and reports to it, and
// the workspace menu holds nothing but a link to sanity.io/manage.
const Hidden = createGlobalStyle`
  [data-testid='button-resources-menu'],
  #workspace-menu,
  a[href*='sanity.io/manage'] {
    display: none !important;
  }
`

const Layout = (props: LayoutProps) => (
  <>
    <Hidden />
    {props.renderDefault(props)}
  </>
)

/** Takes away the stock controls that lead nowhere without Sanity's cloud. */
export const withoutCloudControls = definePlugin({
  name: 'without-cloud-controls',
  document: {askToEdit: {enabled: false}},
  i18n: {
    bundles: [
      {
        locale: 'en-US',
        namespace: 'studio',
        resources: {'presence.no-one-else-description': 'Colleagues show here while they work.'},
      },
    ],
  },
  studio: {components: {layout: Layout}},
})
