import {instantOf} from '../../../../schemas/rules/dates.ts'
import {ICONS, isIconName} from '../../../../schemas/rules/icons.ts'
import {fillPlaceholders} from '../../../../schemas/rules/placeholders.ts'
import {valueAt} from '../../../../schemas/rules/records.ts'
import {choicesOf} from '../../../../schemas/values/shape.ts'
import {reject, tokenOf, type Resolver} from './scope.ts'

export const resolveText: Resolver = (shape, value, scope) => {
  if (typeof value !== 'string') return reject(scope, 'is not text')
  const token = tokenOf(value)
  const choices = choicesOf(shape)
  if (!token) return undefined
  if (choices.length === 0) return fillPlaceholders(value, scope.facts)
  return choices.includes(token) ? token : reject(scope, `"${token}" is not one of its choices`)
}

export const resolveNumber: Resolver = (shape, value, scope) => {
  const choices = choicesOf(shape)
  const allowed = choices.length > 0 ? choices.includes(value) : Number.isFinite(value)
  return allowed ? value : reject(scope, 'is not a usable number')
}

export const resolveBoolean: Resolver = (_shape, value, scope) =>
  typeof value === 'boolean' ? value : reject(scope, 'is not true or false')

export const resolveDate: Resolver = (shape, value, scope) => {
  const text = tokenOf(value) ?? ''
  const instant = instantOf(text)
  if (Number.isNaN(instant)) return reject(scope, 'is not a date')
  return shape.type === 'date' ? text.slice(0, 10) : new Date(instant).toISOString()
}

export const resolveSlug: Resolver = (_shape, value) => {
  const current = tokenOf(valueAt(value, 'current'))
  return current && {current}
}

export const resolveIcon: Resolver = (_shape, value, scope) => {
  const name = tokenOf(value) ?? ''
  return isIconName(name) ? ICONS[name] : reject(scope, 'is not a known icon')
}
