/** Hexadecimal. `crypto.randomUUID` would not do: it is missing on plain HTTP. */
export const randomKey = (bytes = 6) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('')
