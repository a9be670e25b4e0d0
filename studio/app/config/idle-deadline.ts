// Sanity validates in idle callbacks with no deadline, and after a click Chromium may grant none
// until the next input. Publish would wait for ever. Sanity keeps the function that it finds as it
// loads, so this is imported first.
const LONGEST_WAIT_MS = 200

// Safari has none, and Sanity then uses a timer.
if ('requestIdleCallback' in window) {
  const request = window.requestIdleCallback.bind(window)
  window.requestIdleCallback = (work, options) =>
    request(work, {timeout: options?.timeout ?? LONGEST_WAIT_MS})
}
