import type {Nodes} from 'mdast'
import {gfmToMarkdown} from 'mdast-util-gfm'
import {toMarkdown} from 'mdast-util-to-markdown'

export const markdownOf = (text: Nodes) =>
  toMarkdown(text, {bullet: '-', extensions: [gfmToMarkdown()]})
