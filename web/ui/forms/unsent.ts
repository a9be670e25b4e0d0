// What a visitor has typed outlives a look at another page, such as the privacy policy.
import {gather} from '../../../schemas/forms/rules.ts'
import {STORAGE} from '../../../schemas/rules/browser-storage.ts'
import {isRecord} from '../../../schemas/rules/records.ts'

/** A form wakes at once where there may be text to put back. */
export const WHEN_UNSENT = {stored: STORAGE.unsent}

const keyOf = (form: HTMLFormElement) => `${STORAGE.unsent}${location.pathname}-${form.id}`

const typedIn = (form: HTMLFormElement) =>
  [...form.querySelectorAll<HTMLInputElement>('input, select, textarea')].filter(
    (field) => !field.closest('[hidden]') && field.name !== 'day' && field.type !== 'file',
  )

/** Storage may be turned off or full. The form works all the same. */
function withStorage(act: (storage: Storage) => void) {
  try {
    act(sessionStorage)
  } catch {}
}

export function keepUnsent(form: HTMLFormElement) {
  withStorage((storage) => storage.setItem(keyOf(form), JSON.stringify(gather(new FormData(form)))))
}

export const forgetUnsent = (form: HTMLFormElement) =>
  withStorage((storage) => storage.removeItem(keyOf(form)))

/** Fills only the fields that are still blank. */
export function restoreUnsent(form: HTMLFormElement) {
  const entered = new FormData(form)
  withStorage((storage) => {
    const kept: unknown = JSON.parse(storage.getItem(keyOf(form)) ?? '{}')
    for (const field of typedIn(form).filter(({name}) => !entered.get(name))) {
      const value = isRecord(kept) ? kept[field.name] : undefined
      if (/radio|checkbox/.test(field.type)) field.checked = [value].flat().includes(field.value)
      else if (typeof value === 'string') field.value = value
    }
  })
}
