import {Box, Button, Card, Flex, Stack, Text, TextInput, ThemeProvider} from '@sanity/ui'
import {buildTheme} from '@sanity/ui/theme'
import {useActionState} from 'react'
import {createRoot} from 'react-dom/client'
import type {LoginKeeper, Person} from './login-keeper.ts'

const PLACE = {position: 'fixed', inset: '0 0 auto', zIndex: 2_000_000} as const

async function signIn(email: string, form: FormData): Promise<string> {
  const password = form.get('password')
  const body = new URLSearchParams({email, password: typeof password === 'string' ? password : ''})
  const request = {method: 'POST', body, redirect: 'manual'} as const
  const response = await fetch('/lake/auth/login', request).catch(() => undefined)
  if (response?.type === 'opaqueredirect') return 'Signed in. Saving your work…'
  if (response?.status === 429) return 'Too many attempts. Wait a quarter of an hour.'
  if (!response || response.status >= 500) return 'The server did not answer. Try again.'
  return 'That password is wrong. If yours was reset, open your new link in another tab.'
}

/** It takes no focus, or the next words typed would land in the password. */
function SignInAgain({email}: Person) {
  const [outcome, submit, busy] = useActionState(
    (_: string, form: FormData) => signIn(email, form),
    '',
  )

  return (
    <Card role="alert" tone="critical" padding={4} shadow={3} style={PLACE}>
      <Flex gap={4} align="center" justify="center" wrap="wrap">
        <Stack gap={3}>
          <Text weight="semibold">Your login has ended</Text>
          <Text size={1}>
            Keep this tab open and sign in again as {email}. What you typed is then saved.
          </Text>
          {outcome && (
            <Text size={1} weight="semibold">
              {outcome}
            </Text>
          )}
        </Stack>
        <form action={submit}>
          <input hidden readOnly autoComplete="username" value={email} />
          <Flex gap={2}>
            <Box flex={1}>
              <TextInput
                name="password"
                type="password"
                aria-label="Password"
                placeholder="Password"
                autoComplete="current-password"
              />
            </Box>
            <Button type="submit" text="Sign in" tone="primary" disabled={busy} />
          </Flex>
        </form>
      </Flex>
    </Card>
  )
}

/** In a root of its own, so that it shows whatever state the Studio is in. */
export function mountSignInAgain(login: LoginKeeper): void {
  const root = createRoot(document.body.appendChild(document.createElement('div')))
  addEventListener('beforeunload', (event) => {
    if (login.lockedOut && login.edits.any()) event.preventDefault()
  })
  login.addEventListener('change', () =>
    root.render(
      login.lockedOut && (
        <ThemeProvider theme={buildTheme()}>
          <SignInAgain {...login.lockedOut} />
        </ThemeProvider>
      ),
    ),
  )
}
