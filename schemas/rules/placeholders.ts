/** Facts that copy names as `{company}` and so on, so that each is stored once. */
export const PLACEHOLDERS = ['company', 'email', 'phone', 'address', 'hours', 'year'] as const

export type Facts = Record<(typeof PLACEHOLDERS)[number], string>

/** Replaces each `{name}` that `values` knows, in one pass. Other braces stay as typed. */
export const fillPlaceholders = (text: string, values: Record<string, string>) =>
  text.replace(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? (values[name] ?? whole) : whole,
  )
