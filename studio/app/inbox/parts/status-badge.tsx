import {Badge, type BadgeTone} from '@sanity/ui'

const TONES: Record<string, BadgeTone> = {
  new: 'primary',
  won: 'positive',
  confirmed: 'positive',
  subscribed: 'positive',
  sent: 'positive',
  requested: 'caution',
  pending: 'caution',
  waiting: 'caution',
  unplaced: 'caution',
  spam: 'critical',
  failed: 'critical',
}

const WORDS: Record<string, string> = {
  requested: 'awaits confirmation',
  pending: 'not yet confirmed',
  unplaced: 'holds no time',
  skipped: 'not sent',
}

export const StatusBadge = ({status}: {status: string}) => (
  <Badge tone={TONES[status]} style={{flex: 'none'}}>
    {WORDS[status] ?? status}
  </Badge>
)
