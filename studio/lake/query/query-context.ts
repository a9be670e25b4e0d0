import type {EvaluateOptions} from 'groq-js'

export type QueryContext = Pick<EvaluateOptions, 'identity' | 'timestamp' | 'sanity'>
