import {definePlugin} from 'sanity'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {iconOf} from '../config/icons.tsx'
import {SiteHealth} from './site-health.tsx'

export const siteHealth = definePlugin<StudioSettings>((settings) => ({
  name: 'site-health',
  tools: [
    {
      name: 'health',
      title: 'Site health',
      icon: iconOf('heart-pulse'),
      component: () => <SiteHealth {...settings} />,
    },
  ],
}))
