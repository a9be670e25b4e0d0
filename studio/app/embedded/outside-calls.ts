/** The Studio makes these calls to Sanity's hosts whatever its configuration says. */
export function answerOutsideCall({hostname, pathname}: URL): Response | undefined {
  const isVersionCheck =
    /(?:^|\.)sanity-cdn\.com$/.test(hostname) && pathname.startsWith('/v1/modules')
  if (isVersionCheck) return Response.json({})
  const isFeedbackProbe = hostname === 'api.sanity.io' && pathname.endsWith('/intake/feedback')
  return isFeedbackProbe ? Response.json({}, {status: 404}) : undefined
}

/**
 * One client inside the Studio skips the factory, and puts the project id before our host name.
 * This works on text, since with an IP address for a host the result is not a valid URL.
 */
export function withoutProjectHost(href: string, origin: string, projectId = 'local'): string {
  const projectOrigin = origin.replace('://', `://${projectId}.`)
  return href.startsWith(`${projectOrigin}/`) ? origin + href.slice(projectOrigin.length) : href
}
