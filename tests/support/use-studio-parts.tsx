import {LayerProvider, ThemeProvider} from '@sanity/ui'
import {buildTheme} from '@sanity/ui/theme'
import {ToastProvider} from '@sanity/ui/toast'
import {cleanup, configure, render, screen, within} from '@testing-library/react'
import {userEvent} from '@testing-library/user-event'
import {useState} from 'react'
import {
  createWorkspaceFromConfig,
  ResourceCacheProvider,
  SourceProvider,
  WorkspaceProvider,
} from 'sanity'
import {route, RouterProvider} from 'sanity/router'
import {StyleSheetManager} from 'styled-components'
import {afterAll, afterEach, beforeAll, vi} from 'vitest'
import {createConfig} from '../../studio/app/config/create-config.ts'
import {provideModel} from '../../studio/app/config/model-context.tsx'
import {provideSiteUrl} from '../../studio/app/inputs/site-url.tsx'
import {createLanguageFeed, SiteLanguages} from '../../studio/app/languages/site-languages.tsx'
import {accountOf} from './fixture.ts'
import {model, routing} from './model.ts'
import {installProduct} from './product.ts'

// jsdom lays nothing out, so what is hidden is for the journeys to tell. Asking it is also slow.
configure({asyncUtilTimeout: 60_000, defaultHidden: true})

const theme = buildTheme()
const INTENTS = route.create('/', [route.intents('/intent')])

class Observer {
  observe() {}
  unobserve() {}
  disconnect() {}
}

function fillInBrowser() {
  const never = {matches: false, addEventListener() {}, removeEventListener() {}}
  vi.stubGlobal('matchMedia', () => never)
  vi.stubGlobal('ResizeObserver', Observer)
  vi.stubGlobal('IntersectionObserver', Observer)
  Element.prototype.scrollIntoView = () => {}
}

function Routed({router = INTENTS, children}) {
  const [state, setState] = useState({})
  return (
    <RouterProvider
      router={router}
      state={state}
      onNavigate={({path}) => setState(router.decode(path) ?? {})}
    >
      {children}
      <output aria-label="Place">{router.encode(state)}</output>
    </RouterProvider>
  )
}

/** Renders what needs only Sanity's theme. Its styles stay out of the page, or each query would match them all. */
export const showPart = (part) =>
  render(
    <StyleSheetManager target={document.createElement('div')}>
      <ThemeProvider theme={theme}>
        <LayerProvider>
          <ToastProvider>{part}</ToastProvider>
        </LayerProvider>
      </ThemeProvider>
    </StyleSheetManager>,
  )

export function useParts() {
  beforeAll(fillInBrowser)
  afterEach(cleanup)
}

const inside = (element) => (element ? within(element) : screen)

export const press = async (name, element) =>
  userEvent.click(await inside(element).findByRole('button', {name}))

export const confirm = async (name) => press(name, await screen.findByRole('dialog'))

export const follow = async (name) => userEvent.click(await screen.findByRole('link', {name}))

export const region = (name) => screen.findByRole('region', {name})

export async function fill(label, text, element) {
  await userEvent.clear(await inside(element).findByLabelText(label))
  await userEvent.paste(text)
}

/** Parts of the Studio under its real configuration, against a running product, with no browser. */
export function useStudioParts(environment = {}) {
  const product = installProduct(environment)
  const studios = new Map()
  beforeAll(() => product.copySeededData().start())
  afterAll(() => product.remove())
  useParts()

  async function configureFor(role) {
    const headers = {cookie: accountOf(role).cookie}
    const client = (await product.client()).withConfig({token: undefined, headers})
    const {dataset, apiVersion} = client.config()
    const config = createConfig(
      {
        dataset,
        apiVersion,
        siteUrl: product.url,
        sendsMail: true,
        keepsStatistics: true,
        pageKinds: routing.kinds,
      },
      product.url,
    )
    const currentUser = await client.request({url: '/users/me'})
    return createWorkspaceFromConfig({...config, currentUser, getClient: () => client})
  }

  /** The Studio's configuration as it resolves for one of the fixture's staff. */
  function studioOf(role) {
    if (!studios.has(role)) studios.set(role, configureFor(role))
    return studios.get(role)
  }

  async function show(role, part, router) {
    const {layout} = provideSiteUrl(product.url).studio.components
    const {layout: withModel} = provideModel(model).studio.components
    const workspace = await studioOf(role)
    return showPart(
      <WorkspaceProvider workspace={workspace}>
        <SourceProvider source={workspace.unstable_sources[0]}>
          <ResourceCacheProvider>
            <Routed router={router}>
              <SiteLanguages model={model} feed={createLanguageFeed()}>
                {withModel({renderDefault: () => layout({renderDefault: () => part})})}
              </SiteLanguages>
            </Routed>
          </ResourceCacheProvider>
        </SourceProvider>
      </WorkspaceProvider>,
    )
  }

  async function openTool(role, title) {
    const {component: Tool, router} = (await studioOf(role)).tools.find(
      (each) => each.title === title,
    )
    return show(role, <Tool />, router)
  }

  return {product, studioOf, show, openTool}
}
