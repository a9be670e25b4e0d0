export interface Rule<R> {
  required: () => R
  error: (message: string) => R
  custom: (validator: (value: unknown) => string | true) => R
}

/** Says what is wrong with a value that is present, or nothing. */
type Check = (value: unknown) => string | undefined

/** A validation from a plain function. */
export const checked =
  (check: Check) =>
  <R extends Rule<R>>(rule: R) =>
    rule.custom((value) => (value === undefined ? true : (check(value) ?? true)))

/**
 * `rule.required()` with a message, marked so that the site sees it too: the field's prop is never
 * undefined, and an object that lacks the field is left out of the page.
 */
export function required(message: string, check?: Check) {
  // One rule either way: with two, the Studio reports a type's built-in faults twice.
  const validate = <R extends Rule<R>>(rule: R) =>
    check
      ? rule.custom((value) => (value === undefined ? message : (check(value) ?? true)))
      : rule.required().error(message)
  return Object.assign(validate, {required: true} as const)
}

/** A check for text fields: `message` unless `test` holds. */
export const textThat =
  (test: RegExp | ((text: string) => unknown), message: string): Check =>
  (value) =>
    typeof value === 'string' && (test instanceof RegExp ? test.test(value) : test(value))
      ? undefined
      : message
