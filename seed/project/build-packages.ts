/** What building a project takes, beyond the package's own `dependencies`. A test keeps it complete. */
export const BUILD_PACKAGES = [
  '@exodus/bytes',
  '@fontsource-variable/funnel-display',
  '@fontsource-variable/funnel-sans',
  '@portabletext/html',
  '@portabletext/types',
  '@sanity/icons',
  '@sanity/import',
  '@sanity/ui',
  '@sanity/vision',
  '@sanity/visual-editing',
  '@types/node',
  '@types/react',
  '@types/react-dom',
  '@vitejs/plugin-react',
  'any-ascii',
  'csv-parse',
  'csv-stringify',
  'libphonenumber-js',
  'linkify-it',
  'lucide',
  'rate-limiter-flexible',
  'raw-body',
  'sanity',
  'sonner',
  'typescript',
  'vite',
]

/** The package has these already. They are named since a project's own files import them. */
export const SHARED_PACKAGES = ['react', 'react-dom', 'styled-components']
