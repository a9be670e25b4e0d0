declare global {
  interface Window {
    dataLayer?: unknown[]
  }
}

export function gtag(..._command: unknown[]) {
  // Google's script ignores an array: it takes only a real `arguments` object.
  ;(window.dataLayer ??= []).push(arguments)
}

const setDisabled = (id: string, disabled: boolean) =>
  Object.assign(window, {[`ga-disable-${id}`]: disabled})

/** Loads Google's script, the first time that it is allowed. Page views are ours to send. */
export function startTag(id: string) {
  setDisabled(id, false)
  if (window.dataLayer) return gtag('consent', 'update', {analytics_storage: 'granted'})
  gtag('consent', 'default', {
    analytics_storage: 'granted',
    ad_storage: 'denied',
    ad_user_data: 'denied',
    ad_personalization: 'denied',
  })
  gtag('js', new Date())
  gtag('config', id, {send_page_view: false})
  const src = `https://www.googletagmanager.com/gtag/js?id=${id}`
  document.head.append(Object.assign(document.createElement('script'), {src, async: true}))
}

/** A script cannot be unloaded, so it is switched off, and its cookies are removed. */
export function stopTag(id: string) {
  setDisabled(id, true)
  if (window.dataLayer) gtag('consent', 'update', {analytics_storage: 'denied'})
  const labels = location.hostname.split('.')
  const domains = ['', ...labels.map((_, index) => `; domain=${labels.slice(index).join('.')}`)]
  for (const name of document.cookie.match(/(?<=^|; )_(ga|gid|gat|gcl)[^=]*/g) ?? []) {
    for (const domain of domains) document.cookie = `${name}=; max-age=0; path=/${domain}`
  }
}
