export const SECURITY_HEADERS = {
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'strict-origin-when-cross-origin',
}

export const NO_STORE = {...SECURITY_HEADERS, 'cache-control': 'no-store'}

export const htmlHeaders = (policy: string) => ({
  ...SECURITY_HEADERS,
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': policy,
})

export const JSON_HEADERS = {...SECURITY_HEADERS, 'content-type': 'application/json'}
