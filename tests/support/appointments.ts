export const host = (key) => ({
  _id: `private.host.${key}`,
  _type: 'host',
  name: key.toUpperCase(),
  email: `${key}@staff.example.com`,
})

export const hostsNamed = (...keys) =>
  keys.map((key) => ({_key: key, _ref: host(key)._id, _weak: true}))

export const kind = (_id, minutes, hosts, fields = {}) => ({
  _id,
  _type: 'appointment',
  title: `The ${_id}`,
  minutes,
  times: ['10:00 AM', '10:30 AM', '11:00 AM', '11:30 AM', '12:00 PM'],
  hosts: hostsNamed(...hosts),
  ...fields,
})
