import {useEffect, useState} from 'react'
import {useClient} from 'sanity'
import {privateFilePath, type PrivateFile} from '../../../../schemas/forms/private-files.ts'
import {MEGABYTE} from '../../../../schemas/forms/spec.ts'
import {API} from '../../data/use-live-query.ts'
import {Typed} from '../../parts/layout.tsx'

const sizeOf = (bytes: number) =>
  bytes < MEGABYTE ? `${Math.ceil(bytes / 1000)} KB` : `${(bytes / MEGABYTE).toFixed(1)} MB`

/** A download. A document that was imported names a file whose bytes did not come with it. */
export function FileLink({file: {id, name, size}}: {file: PrivateFile}) {
  const client = useClient(API)
  const {dataset, projectId} = client.config()
  const href = projectId === 'local' ? client.getUrl(privateFilePath(dataset, id)) : undefined
  const [missing, setMissing] = useState<string>()
  useEffect(() => {
    if (!href) return
    fetch(href, {method: 'HEAD'}).then(
      ({status}) => status === 404 && setMissing(href),
      // The link then reports the failure itself.
      () => undefined,
    )
  }, [href])

  if (!href || missing === href)
    return (
      <Typed>
        <bdi>{name}</bdi> is not in this store. A backup holds private files, and an export does
        not.
      </Typed>
    )
  return (
    <Typed>
      <a href={href} download={name}>
        <bdi>{name}</bdi>
      </a>{' '}
      ({sizeOf(size)})
    </Typed>
  )
}
