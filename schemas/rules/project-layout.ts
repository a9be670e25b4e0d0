export const CONFIG_FILE = 'pagewright.config.ts'

export const WORK_FOLDER = '.pagewright'

/** A copy of the package's source. Vite treats whatever is in node_modules as compiled already. */
export const SOURCE_FOLDER = `${WORK_FOLDER}/source`

/** Both the package and a project's own files import these, and two copies of one cannot work together. */
export const SHARED_PACKAGES = ['react', 'react-dom', 'styled-components']
