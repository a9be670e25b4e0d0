import type {z} from 'zod'
import type {Field, FieldErrors, Page} from './page.ts'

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
    footnote: hasAdministrator
      ? 'Forgot your password? An administrator can give you a link to set a new one.'
      : 'This site has no administrator yet. Open the setup link that the server printed when it started.',
  }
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
    link: {href: '/lake/auth/login', text: 'Go to sign-in'},
  }
}
