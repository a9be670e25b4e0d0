import {Link2} from 'lucide'
import {island} from '../islands/island.tsx'
import {QuietButton} from '../primitives/buttons.tsx'
import {Icon} from '../primitives/icon.tsx'
import {showToast} from '../toast/show-toast.ts'

async function copy(url: string) {
  try {
    await navigator.clipboard.writeText(url)
    showToast({title: 'Link copied', text: url})
  } catch {
    // There is no clipboard on plain HTTP, or it was refused.
    prompt('Copy this link', url)
  }
}

export const CopyLink = island(({url}: {url: string}) => (
  <QuietButton type="button" className="needs-script" onClick={() => void copy(url)}>
    <Icon shape={Link2} /> Copy link
  </QuietButton>
))
