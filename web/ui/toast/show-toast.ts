export interface Toast {
  title: string
  text: string
  destructive?: boolean
}

/** Call it when a toast may soon be needed: by then the network may be the thing that failed. */
export const loadToaster = () => import('./toaster.tsx').catch(() => undefined)

export const showToast = (toast: Toast) =>
  void loadToaster().then((toaster) => toaster?.show(toast))
