import {defineConfig} from 'pagewright'
import {banner} from './sections/banner.tsx'

export default defineConfig({
  starter: 'agency',
  sections: [banner],
})
