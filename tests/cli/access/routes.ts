export const ROLES = ['anonymous', 'viewer', 'contributor', 'writer', 'editor', 'administrator']

const IDS =
  'page-watched,drafts.page-watched,post-future,schedule.page-watched,private.watched,private.statistics.2027-01-01'
const ANY = {
  query: '*[_id in $ids || _type == "lead"] {..., "lead": lead->}',
  params: {ids: IDS.split(',')},
}
const DRAFTS = ['draft', 'future', 'hidden', 'scheduled', 'unstarted']
const write = (_id) => ({mutations: [{createOrReplace: {_id, _type: 'note'}}]})

/**
 * Each route of the store, under /lake/v2025-04-15. `from` is the lowest role that is let in, and
 * `shows` is what it then sees of the planted words. `lead` routes add that one from editors up.
 */
export const STORE_ROUTES = [
  ...[
    '/ping',
    '/help',
    '/check/cors',
    '/features',
    '/access/requests/me',
    '/journey/announcements',
    '/journey/trial',
    '/intake/telemetry-status',
    '/projects/local/grants',
    '/projects/local/user-applications',
  ].map((path) => ({path, from: 'anonymous'})),
  {method: 'POST', path: '/intake/batch', from: 'anonymous'},
  ...[
    '/users/me',
    '/users/me/keyvalue/a',
    '/users/pagewright',
    '/projects/local/users/pagewright',
    '/projects/local',
    '/backups/latest',
    '/datasets',
    '/projects/local/datasets',
    '/projects/local/datasets/blog/acl',
    '/data/listen/blog?query=*',
    '/data/live/events/blog',
    '/data/history/blog/transactions',
    '/data/history/blog/events/documents/page-watched',
    '/data/references/blog/documents/page-watched/to',
  ].map((path) => ({path, from: 'viewer'})),
  {method: 'PUT', path: '/users/me/keyvalue', body: [], from: 'viewer'},
  {method: 'PUT', path: '/accounts/me/password', body: {}, from: 'viewer', status: 400},
  {path: '/data/query/blog?query=*&perspective=raw', from: 'viewer', shows: DRAFTS, lead: true},
  {
    method: 'POST',
    path: '/data/query/blog?perspective=raw',
    body: ANY,
    from: 'viewer',
    shows: DRAFTS,
    lead: true,
  },
  {path: `/data/doc/blog/${IDS}`, from: 'viewer', shows: DRAFTS, lead: true},
  {path: '/data/export/blog', from: 'viewer', shows: DRAFTS, lead: true},
  {
    path: '/data/history/blog/documents/page-watched,private.watched?revision=first',
    from: 'viewer',
    shows: ['earlier'],
  },
  {path: '/data/history/blog/transactions/private.watched?effectFormat=mendoza', from: 'viewer'},
  {method: 'POST', path: '/data/mutate/blog', body: write('drafts.note'), from: 'contributor'},
  ...['note', 'schedule.note', 'versions.later.note', 'replacement.note'].map((id) => ({
    method: 'POST',
    path: '/data/mutate/blog',
    body: write(id),
    from: 'writer',
  })),
  {
    method: 'POST',
    path: '/data/mutate/blog',
    body: write('private.statistics.note'),
    from: 'editor',
  },
  {method: 'POST', path: '/data/mutate/blog', body: write('private.note'), from: 'editor'},
  {
    method: 'POST',
    path: '/data/mutate/blog',
    body: write('private.admin.note'),
    from: 'administrator',
  },
  {
    method: 'POST',
    path: '/data/mutate/blog',
    body: {mutations: [{patch: {id: 'pagewright-site-settings', set: {email: 'a@example.com'}}}]},
    from: 'editor',
  },
  {
    method: 'POST',
    path: '/data/actions/blog',
    body: {
      actions: [
        {
          actionType: 'sanity.action.document.edit',
          draftId: 'drafts.page-home',
          publishedId: 'page-home',
          patch: {set: {title: 'Start'}},
        },
      ],
    },
    from: 'contributor',
  },
  {method: 'POST', path: '/assets/files/blog', body: 'A file', from: 'contributor'},
  {method: 'POST', path: '/private-files/blog', body: 'A file', from: 'editor'},
  {path: '/private-files/blog/guess', from: 'editor', status: 404},
  {method: 'DELETE', path: '/private-files/blog/guess', from: 'editor'},
  {path: '/accounts/users', from: 'administrator'},
  {
    method: 'POST',
    path: '/accounts/users',
    body: {email: 'new@example.com', role: 'viewer'},
    from: 'administrator',
    status: 201,
  },
  {
    method: 'PATCH',
    path: '/accounts/users/new@example.com',
    body: {role: 'writer'},
    from: 'administrator',
  },
  {method: 'POST', path: '/accounts/users/new@example.com/reset', body: {}, from: 'administrator'},
  {method: 'DELETE', path: '/accounts/users/new@example.com', from: 'administrator'},
  {path: '/accounts/tokens', from: 'administrator'},
  {
    method: 'POST',
    path: '/accounts/tokens',
    body: {name: 'new', role: 'viewer'},
    from: 'administrator',
    status: 201,
  },
  {method: 'DELETE', path: '/accounts/tokens/new', from: 'administrator'},
]

/** What visitors reach, with its status. No role sees any of the planted words there. */
export const SITE_ROUTES = {
  '/watched': 200,
  '/watched?perspective=drafts&sanity-preview-perspective=drafts': 200,
  '/_view/watched': 200,
  '/watched.md': 200,
  '/watched.pdf': 404,
  '/_social/watched.png': 200,
  '/_social/letters.json': 200,
  '/blog': 200,
  '/blog?q=planted': 200,
  '/blog/future': 404,
  '/blog/future.md': 404,
  '/_view/blog/future': 200,
  '/_social/blog/future.png': 404,
  '/sitemap.xml': 200,
  '/rss.xml': 200,
  '/llms.txt': 200,
  '/robots.txt': 200,
  '/healthz': 200,
  '/studio': 200,
  '/functions/v1/slots': 200,
  '/my/draft/guess': 404,
  '/my/booking/guess': 404,
  '/my/calendar/guess.ics': 404,
  '/my/newsletter/guess': 404,
  '/my/file/guess': 404,
  '/lake/auth/login': 200,
  '/lake/auth/forgot': 200,
  '/studio/statistics': 200,
  '/lake/auth/setup?token=guess': 410,
  '/lake/auth/password?token=guess': 410,
  '/lake/images/local/blog/lake.sqlite': 404,
  '/lake/files/local/blog/..%2Flake.sqlite': 404,
  '/_assets/..%2Fserver%2Fcli.js': 404,
  '/_studio/manifest.json': 404,
}
