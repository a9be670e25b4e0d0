import type {SyntheticEvent} from 'react'

/** Keeps the browser from sending a form, and returns a reader of its fields. */
export function submitted(event: SyntheticEvent<HTMLFormElement>) {
  event.preventDefault()
  const form = new FormData(event.currentTarget)
  return (name: string) => {
    const value = form.get(name)
    return typeof value === 'string' ? value : ''
  }
}
