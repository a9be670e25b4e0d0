import {Select, TextInput} from '@sanity/ui'
import {useRouter} from 'sanity/router'
import {stringAt} from '../../../schemas/rules/records.ts'
import {lastDays, type Period} from '../../../schemas/statistics/report.ts'

const PRESETS = new Map([
  ['1', 'Today'],
  ['7', 'Last 7 days'],
  ['30', 'Last 30 days'],
  ['90', 'Last 90 days'],
  ['365', 'Last 365 days'],
])

const encode = ({from, to}: Period) => `${from}_${to}`

/** It is kept in the address, as a number of days or as two days, so that Back and links keep it. */
export function usePeriod(today: string) {
  const {state, navigate} = useRouter()
  const chosen = stringAt(state, 'period') ?? '30'
  const preset = PRESETS.has(chosen) ? chosen : undefined
  const [from = '', to = ''] = chosen.split('_')
  return {
    period: preset ? lastDays(Number(preset), today) : {from, to},
    preset,
    choose: (period: string) => navigate({period}, {replace: true}),
  }
}

export function PeriodPicker({period, preset, choose}: ReturnType<typeof usePeriod>) {
  return (
    <>
      <div>
        <Select
          aria-label="Period"
          fontSize={1}
          value={preset ?? ''}
          onChange={({currentTarget}) => choose(currentTarget.value || encode(period))}
        >
          {[...PRESETS].map(([days, title]) => (
            <option key={days} value={days}>
              {title}
            </option>
          ))}
          <option value="">Other days…</option>
        </Select>
      </div>
      {!preset &&
        (['from', 'to'] as const).map((end) => (
          <TextInput
            key={end}
            type="date"
            fontSize={1}
            aria-label={end === 'from' ? 'First day' : 'Last day'}
            defaultValue={period[end]}
            onChange={({currentTarget}) => choose(encode({...period, [end]: currentTarget.value}))}
          />
        ))}
    </>
  )
}
