import {expect, test} from 'vitest'
import {networkOf} from '../../../../web/server/base/peer-address.ts'

test.each([
  ['192.0.2.7', '192.0.2.7'],
  ['::ffff:192.0.2.7', '192.0.2.7'],
  ['2001:DB8:0:0001:aa::9', '2001:db8:0:1::'],
  ['fe80::1%eth0', 'fe80::'],
  ['unknown', 'unknown'],
])('a limit counts %s as %s', (address, network) => {
  expect(networkOf(address)).toBe(network)
})
