const group = (name: string, paths: string[]) => ({
  name,
  test: new RegExp(`/(${paths.join('|')})`),
  includeDependenciesRecursively: false,
})

/** What islands share goes in a few files, which arrive sooner and compress better than dozens. */
export const CHUNKS = [
  group('react', [
    'node_modules/(react|react-dom|scheduler|styled-components|stylis|@emotion|tslib)/',
    'preload-helper',
    'schemas/(rules/(placeholders|records)|languages/(say|catalogues/common))',
    'web/browser/islands/',
    'web/ui/(islands/(island|island-root|frame-context)\\.|language/reading|navigation/|theme/screens|toast/show-toast|view\\.)',
    'web/ui/primitives/(buttons|heading|icon|image|opens-page)',
    'lucide/dist/esm/icons/(arrow-right|check|circle-(alert|exclamation-point)|x)\\.',
  ]),
  group('forms', [
    'schemas/forms/(rules|source|spec)',
    'schemas/rules/dates',
    'web/ui/forms/(field|form-parts|questions|send-form|unsent|use-form|visit)\\.',
    'web/ui/primitives/use-hydrated',
    'lucide/dist/esm/icons/chevron-down\\.',
  ]),
]
