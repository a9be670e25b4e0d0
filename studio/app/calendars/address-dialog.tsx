import {Text, TextInput} from '@sanity/ui'
import {useState} from 'react'
import {useProjectId} from 'sanity'
import {addressProblem} from '../../../schemas/calendars/address.ts'
import {setCalendar} from '../../../schemas/calendars/changes.ts'
import {Confirm} from '../parts/confirm.tsx'
import {Caution, Labelled} from '../parts/layout.tsx'
import {useCommit} from '../parts/use-change.ts'

const WHERE = {
  Google: 'Settings, the calendar, Integrate calendar, Secret address in iCal format.',
  Outlook: 'Settings, Calendar, Shared calendars, Publish a calendar, the ICS link.',
  Apple: 'In iCloud Calendar, share the calendar, turn on Public Calendar, and copy the link.',
}

export function AddressDialog({host, onClose}: {host: string; onClose: () => void}) {
  const commit = useCommit()
  const isHosted = useProjectId() !== 'local'
  const [address, setAddress] = useState('')
  const problem = addressProblem(address)
  return (
    <Confirm
      title="Connect a calendar"
      action="Connect"
      done="Address saved"
      tone="primary"
      change={problem ? undefined : () => commit(() => setCalendar(host, address))}
      onClose={onClose}
    >
      <Labelled label="Private iCalendar address">
        <TextInput
          value={address}
          inputMode="url"
          autoComplete="off"
          spellCheck={false}
          onChange={({currentTarget}) => setAddress(currentTarget.value)}
        />
      </Labelled>
      {address && problem && (
        <div role="alert">
          <Caution>{problem}</Caution>
        </div>
      )}
      {Object.entries(WHERE).map(([provider, path]) => (
        <Text key={provider} size={1} muted>
          <strong>{provider}:</strong> {path}
        </Text>
      ))}
      <Text size={1}>
        Only the start and end of each event are kept. The address is not shown again.
      </Text>
      {isHosted && (
        <Caution>
          On hosted Sanity, any member who can read the whole dataset can find this address through
          the API. Where the provider offers one, use an address that shows only free and busy.
        </Caution>
      )}
    </Confirm>
  )
}
