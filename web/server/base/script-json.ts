/** JSON that is safe as the text of a `<script>`: with no `<`, no value can end the element. */
export const scriptJson = (value: unknown) => JSON.stringify(value).replaceAll('<', '\\u003c')
