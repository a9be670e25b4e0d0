import {micromark, type Options} from 'micromark'
import {gfm, gfmHtml} from 'micromark-extension-gfm'

type HtmlExtension = NonNullable<Options['htmlExtensions']>[number]

/** GitHub shows `<iframe>` and `<script>` as text. Here they go to the reader of HTML, like any tag. */
const asWritten: HtmlExtension = {
  exit: {
    htmlFlowData(token) {
      this.raw(this.sliceSerialize(token))
    },
    htmlTextData(token) {
      this.raw(this.sliceSerialize(token))
    },
  },
}

/** Nothing of this HTML is stored, so it may hold anything. */
export const toHtml = (markdown: string, {isMdx = false} = {}) =>
  micromark(markdown, {
    allowDangerousHtml: true,
    allowDangerousProtocol: true,
    extensions: [gfm({singleTilde: false}), {disable: {null: isMdx ? ['codeIndented'] : []}}],
    htmlExtensions: [gfmHtml(), asWritten],
  })
    .replace(/<h2 id="footnote-label".*?<\/h2>/, '')
    .replace(/ ?<a [^>]*data-footnote-backref.*?<\/a>/g, '')
