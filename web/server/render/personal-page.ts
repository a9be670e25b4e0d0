import type {Context} from 'hono'
import type {View} from '../../ui/view.ts'
import {Reply} from '../base/reply.ts'
import {renderHtml, type RenderOptions} from './render-html.tsx'
import {htmlHeaders} from '../base/headers.ts'

/** Renders a view that is for one visitor only. Nothing may keep it, or pass its address on. */
export function personalPage(context: Context, status: number, view: View, options: RenderOptions) {
  const {html, policy} = renderHtml(view, context.req.path, options)
  const headers = {
    ...htmlHeaders(policy),
    'cache-control': 'no-store',
    'referrer-policy': 'strict-origin',
  }
  return new Reply(status, html, headers).respond((name) => context.req.header(name))
}
