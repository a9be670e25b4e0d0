import {z} from 'zod'
import {roles} from './roles.ts'

export const emailField = z
  .string({error: 'Enter an email address.'})
  .trim()
  .toLowerCase()
  .max(254, 'Use a shorter email address.')
  .regex(z.regexes.html5Email, 'Enter an email address, such as name@example.com.')

export const nameField = z
  .string({error: 'Enter a name.'})
  .trim()
  .min(1, 'Enter a name.')
  .max(100, 'Use at most 100 characters.')
  .regex(/^\P{Cc}*$/u, 'Use no control characters.')

export const passwordField = z
  .string({error: 'Enter a password.'})
  .min(10, 'Use at least 10 characters.')
  .max(200, 'Use at most 200 characters.')

export const roleField = z.enum(roles, {error: `Choose one of ${roles.join(', ')}.`})
