import {useState} from 'react'
import {useClient} from 'sanity'
import {
  givenFileDocument,
  privateFile,
  privateFilePath,
} from '../../../../schemas/forms/private-files.ts'
import {stringAt} from '../../../../schemas/rules/records.ts'
import {API} from '../../data/use-live-query.ts'

/** Makes a file the one that a form gives. The store removes the one before it. */
export function useGiveFile(form: string) {
  const client = useClient(API)
  const [state, setState] = useState<{isBusy?: boolean; problem?: string}>({})

  async function upload(body: File) {
    const url = client.getUrl(privateFilePath(client.config().dataset))
    const response = await fetch(url, {method: 'POST', body})
    const reply: unknown = await response.json().catch(() => undefined)
    const id = stringAt(reply, 'id')
    const reason = stringAt(reply, 'error', 'description') ?? stringAt(reply, 'message')
    if (!id) throw new Error(reason ?? `The server answered ${response.status}.`)
    const file = privateFile({id, name: body.name, size: body.size})
    await client.createOrReplace(givenFileDocument(form, file))
  }

  function give(file: File) {
    setState({isBusy: true})
    upload(file).then(
      () => setState({}),
      (error: unknown) =>
        setState({problem: `${file.name} was not uploaded. ${stringAt(error, 'message') ?? ''}`}),
    )
  }
  return {...state, give}
}
