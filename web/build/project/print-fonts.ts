import type {Plugin} from 'vite'

/** Only the server draws with a config's `print` files, and one for Japanese is megabytes of script. */
export const leaveOutPrintFonts: Plugin = {
  name: 'leave-out-print-fonts',
  enforce: 'pre',
  applyToEnvironment: ({config}) => config.consumer === 'client',
  load: {
    filter: {id: /\.(woff|[ot]tf)\?(import&)?inline$/},
    handler: () => "export default ''",
  },
}
