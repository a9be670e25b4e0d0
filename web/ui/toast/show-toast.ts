import {useWords} from '../language/reading.ts'

export interface Toast {
  /** Left out for one that tells of a failure. */
  title?: string
  text: string
}

/** Call it when a toast may soon be needed: by then the network may be the thing that failed. */
export const loadToaster = () => import('./toaster.tsx').catch(() => undefined)

export function useToast() {
  const words = useWords('common')
  return (toast: Toast) => void loadToaster().then((toaster) => toaster?.show(toast, words))
}
