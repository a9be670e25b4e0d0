import {Stack, Text, TextInput} from '@sanity/ui'
import {useState} from 'react'
import {formDelivery} from '../../../schemas/documents/form-delivery.ts'
import {readQuestions} from '../../../schemas/forms/read-questions.ts'
import {isEmail} from '../../../schemas/forms/rules.ts'
import {update, type Mutation} from '../../../schemas/inbox/mutations.ts'
import {listAt, stringAt, valueAt} from '../../../schemas/rules/records.ts'
import {Ask} from '../parts/ask.tsx'
import {Caution, Labelled, Typed} from '../parts/layout.tsx'

export interface Delivery {
  _id: string
  _rev: string
}

interface DialogProps {
  id: string
  delivery: Delivery | null
  /** Every version of the form. The first that has an option names it. */
  forms: unknown[]
  onClose: () => void
}

const OWN = 'all'

const routeKey = (field: string, option: string) => `${field}-${option}`

const addressesIn = (typed = '') => [...new Set(typed.split(/[\s,;]+/).filter(Boolean))]

/** The answers that can be routed, and those that still are though no version asks for them. */
function routesOf(forms: unknown[], delivery: unknown) {
  const asked = forms
    .flatMap((form) => readQuestions(valueAt(form, 'fields')).questions)
    .flatMap(({key, label, options = [], optionKeys}) =>
      optionKeys.map((option, at) => ({
        field: key,
        option,
        label: `${label} → ${options[at]?.label}`,
      })),
    )
  const stored = listAt(delivery, 'routes').map((route) => ({
    field: stringAt(route, 'field') ?? '',
    option: stringAt(route, 'option') ?? '',
    label: 'An answer that is no longer offered',
  }))
  const grouped = Map.groupBy([...asked, ...stored], ({field, option}) => routeKey(field, option))
  return [...grouped.values()].flatMap((same) => same.slice(0, 1))
}

function typedFrom(delivery: unknown) {
  const typed = new Map([[OWN, listAt(delivery, 'recipients').join(', ')]])
  for (const route of listAt(delivery, 'routes')) {
    const key = routeKey(stringAt(route, 'field') ?? '', stringAt(route, 'option') ?? '')
    typed.set(key, addressesIn([typed.get(key), ...listAt(route, 'recipients')].join()).join(', '))
  }
  return typed
}

export function DeliveryDialog({id, forms, onClose, ...props}: DialogProps) {
  // As it was on opening, so that saving cannot undo a colleague's change unseen.
  const [delivery] = useState(props.delivery)
  const [typed, setTyped] = useState(() => typedFrom(delivery))
  const [editing, setEditing] = useState<string>()
  const routes = routesOf(forms, delivery)
  const faultIn = (key: string) => addressesIn(typed.get(key)).find((each) => !isEmail(each))

  function save(): Mutation[] {
    const set = {
      recipients: addressesIn(typed.get(OWN)),
      routes: routes.flatMap(({field, option}) => {
        const _key = routeKey(field, option)
        const recipients = addressesIn(typed.get(_key))
        return recipients.length > 0 ? {_key, _type: 'route', field, option, recipients} : []
      }),
    }
    return [
      delivery ? update(delivery, set) : {create: {_id: id, _type: formDelivery.name, ...set}},
    ]
  }

  const line = (key: string, label: string) => (
    <Stack key={key} gap={2}>
      <Labelled label={label}>
        <TextInput
          inputMode="email"
          value={typed.get(key) ?? ''}
          onChange={({currentTarget}) => setTyped(new Map(typed).set(key, currentTarget.value))}
          onFocus={() => setEditing(key)}
          onBlur={() => setEditing(undefined)}
        />
      </Labelled>
      {key !== editing && faultIn(key) && (
        <Caution>“{faultIn(key)}” is not an email address.</Caution>
      )}
    </Stack>
  )

  return (
    <Ask
      title="Who is told"
      action="Save"
      done="Saved. It applies at once."
      tone="primary"
      mutations={[...typed.keys()].some(faultIn) ? undefined : save}
      onClose={onClose}
    >
      <Typed size={1} muted>
        Put commas between addresses. With none, those who are told of all enquiries are told. This
        is private, holds for every language, and needs no publishing.
      </Typed>
      {line(OWN, 'Recipients')}
      {routes.length > 0 && (
        <Text size={1} muted>
          For a certain answer, tell these instead:
        </Text>
      )}
      {routes.map(({field, option, label}) => line(routeKey(field, option), label))}
    </Ask>
  )
}
