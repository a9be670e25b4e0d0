import {Link2} from 'lucide'
import {island} from '../islands/island.tsx'
import {useWords} from '../language/reading.ts'
import {QuietButton} from '../primitives/buttons.tsx'
import {Icon} from '../primitives/icon.tsx'
import {useToast} from '../toast/show-toast.ts'

function Copy({url}: {url: string}) {
  const words = useWords('share')
  const showToast = useToast()
  async function copy() {
    try {
      await navigator.clipboard.writeText(url)
      showToast({title: words.copied, text: url})
    } catch {
      // There is no clipboard on plain HTTP, or it was refused.
      prompt(words.copyThis, url)
    }
  }
  return (
    <QuietButton type="button" className="needs-script" onClick={() => void copy()}>
      <Icon shape={Link2} /> {words.copy}
    </QuietButton>
  )
}

export const CopyLink = island(Copy, {words: ['share']})
