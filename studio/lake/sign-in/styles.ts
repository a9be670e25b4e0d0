export const styles = `
:root {
  color-scheme: light dark;
  --forest: #042d21;
  --sun: #f7e65e;
  --paper: light-dark(#fbfbf8, #0b1713);
  --field: light-dark(#fff, #12241d);
  --ink: light-dark(#042d21, #eef4ef);
  --muted: light-dark(#4a6157, #a5b9af);
  --line: light-dark(#7d9087, #648074);
  --action: light-dark(#116c47, #f7e65e);
  --on-action: light-dark(#fff, #042d21);
  --danger: light-dark(#b3261e, #ffb4a8);
}
* { box-sizing: border-box; margin: 0; }
body {
  display: grid;
  grid-template-rows: auto 1fr;
  min-height: 100dvh;
  background: var(--paper);
  color: var(--ink);
  font: 1.0625rem/1.5 system-ui, sans-serif;
}
header { position: relative; overflow: hidden; height: 9rem; padding: 1.5rem; background: var(--forest); color: #fbfbf8; }
header p { position: relative; font-size: 1.375rem; font-weight: 600; letter-spacing: -0.01em; }
header svg { position: absolute; right: 0; bottom: 0; height: 85%; }
main { width: min(100%, 27rem); margin-inline: auto; padding: 2.25rem 1.5rem 3rem; }
h1 { font-size: clamp(2rem, 1.6rem + 1.4vw, 2.75rem); font-weight: 450; line-height: 1.05; letter-spacing: -0.03em; }
h1 + p { margin-top: 0.75rem; color: var(--muted); overflow-wrap: anywhere; }
form { display: grid; gap: 1.25rem; margin-top: 2rem; }
label { display: block; margin-bottom: 0.375rem; font-size: 0.9375rem; font-weight: 600; }
input { width: 100%; height: 3rem; padding: 0 0.875rem; border: 1px solid var(--line); border-radius: 0.625rem; background: var(--field); color: inherit; font: inherit; }
input[readonly] { background: none; color: var(--muted); }
input[aria-invalid] { border: 2px solid var(--danger); outline-color: var(--danger); }
:focus-visible { outline: 2px solid var(--action); outline-offset: 2px; }
button { height: 3.25rem; margin-top: 0.5rem; border: 1px solid transparent; border-radius: 1.125rem 0.25rem; background: var(--action); color: var(--on-action); font: inherit; font-weight: 600; cursor: pointer; }
button:hover { background: light-dark(var(--forest), #fff3a0); }
code { display: block; margin-top: 1.5rem; padding: 0.75rem 0.875rem; border: 1px solid var(--line); border-radius: 0.625rem; background: var(--field); font-size: 0.9375rem; overflow-wrap: anywhere; }
a { color: var(--action); }
.hint, .error { margin-top: 0.375rem; font-size: 0.9375rem; line-height: 1.35; color: var(--muted); }
.error { color: var(--danger); font-weight: 500; }
.footnote { margin-top: 1.75rem; font-size: 0.9375rem; color: var(--muted); }
@media (min-width: 56rem) {
  body { grid-template: 1fr / 5fr 7fr; }
  header { height: auto; margin: 1rem 0 1rem 1rem; padding: 2.25rem 2.5rem; border-radius: 0.375rem 4.5rem; }
  header svg { width: 100%; height: auto; max-height: 80%; }
  main { align-self: center; }
}
`
