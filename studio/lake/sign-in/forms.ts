import type {z} from 'zod'
import type {Field, FieldErrors, Page} from './page.ts'
import {limits} from '../limits.ts'

type Values = Record<string, string | undefined>

const email = (value: string | undefined): Field => ({
  name: 'email',
  label: 'Email',
  type: 'email',
  autocomplete: 'username',
  value,
})
const password: Field = {
  name: 'password',
  label: 'Password',
  type: 'password',
  autocomplete: 'current-password',
}
const newPassword: Field = {
  ...password,
  autocomplete: 'new-password',
  hint: 'At least 10 characters.',
}

export function errorsOf({issues}: z.ZodError): FieldErrors {
  return Object.fromEntries(
    issues.toReversed().map(({path, message}) => [String(path[0]), message]),
  )
}

export function loginPage(
  hasAdministrator: boolean,
  values: Values = {},
  errors: FieldErrors = {},
): Page {
  return {
    title: 'Welcome back',
    lead: 'Sign in to edit and publish your site.',
    form: {fields: [email(values.email), password], button: 'Sign in', errors},
    ...(hasAdministrator
      ? {link: {href: '/lake/auth/forgot', text: 'Forgot password?'}}
      : {
          footnote:
            'This site has no administrator yet. Open the setup link that the server printed when it started.',
        }),
  }
}

const TO_SIGN_IN = {href: '/lake/auth/login', text: 'Go to sign-in'}
const FORGOT = {title: 'Forgot your password?', link: TO_SIGN_IN}

export function forgotPage(values: Values = {}, errors: FieldErrors = {}): Page {
  return {
    ...FORGOT,
    lead: 'Enter the address that you sign in with, and we will mail you a link to choose a new one.',
    form: {fields: [email(values.email)], button: 'Send me a link', errors},
  }
}

export const noMailPage: Page = {
  ...FORGOT,
  lead: 'This site sends no mail, so ask an administrator for a link to set a new one. If you are the only administrator, run this where the site is installed. It prints your link.',
  command: 'pagewright user reset YOUR_EMAIL',
  footnote: 'In a checkout of Pagewright, put “npm run -s pagewright --” in place of “pagewright”.',
}

/** The same for every address, known or not. */
export const linkSentPage: Page = {
  title: 'Check your mail',
  lead: `If that address has an account, a link is on its way to it. The link works once, for ${limits.forgottenLinkMs / 60_000} minutes.`,
  footnote:
    'Nothing there? Look among your spam, or ask an administrator for a link. No more than three are sent in an hour.',
  link: TO_SIGN_IN,
}

export function setupPage(values: Values = {}, errors: FieldErrors = {}): Page {
  const name: Field = {
    name: 'name',
    label: 'Name',
    type: 'text',
    autocomplete: 'name',
    value: values.name,
  }
  return {
    title: 'Set up your site',
    lead: 'This first account is the administrator. It can edit everything and add other people.',
    form: {
      fields: [name, email(values.email), newPassword],
      button: 'Create administrator',
      errors,
    },
  }
}

export function passwordPage(user: {name: string; email: string}, errors: FieldErrors = {}): Page {
  return {
    title: 'Choose a password',
    lead: `Hello, ${user.name}. You will use it to sign in to the Studio.`,
    form: {
      fields: [{...email(user.email), readonly: true}, newPassword],
      button: 'Set password',
      errors,
    },
  }
}

export function spentLinkPage(remedy: string): Page {
  return {
    title: 'This link no longer works',
    lead: `It has expired, or has been used. ${remedy}`,
    link: TO_SIGN_IN,
  }
}
