// What a project imports as `pagewright/server`.
import type {Server, ServerHooks} from './hooks.ts'

export type {ArrivedLead, HookContext} from './hooks.ts'

/** Call it in a file of its own. No browser gets a file that imports this, nor what only it imports. */
export const defineServer = (hooks: ServerHooks): Server => ({hooks})
