import {Button} from '@sanity/ui'
import {useToast} from '@sanity/ui/toast'
import {stringAt} from '../../../schemas/rules/records.ts'

function save(name: string, csv: string) {
  const href = URL.createObjectURL(new Blob([csv], {type: 'text/csv;charset=utf-8'}))
  const download = `${name}-${new Date().toLocaleDateString('sv-SE')}.csv`
  Object.assign(document.createElement('a'), {href, download}).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}

export function ExportButton({name, csv}: {name: string; csv: () => Promise<string>}) {
  const {push} = useToast()
  const fail = (error: unknown) =>
    push({status: 'error', title: 'The export failed', description: stringAt(error, 'message')})
  return (
    <Button
      text="Export CSV"
      mode="ghost"
      onClick={() => void csv().then((text) => save(name, text), fail)}
    />
  )
}
