// `#config` is this file, unless a project's build points it at pagewright.config.ts.
import type {Config} from './api.ts'

const config: Config = {}

export default config
