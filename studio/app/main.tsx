import './config/idle-deadline.ts'
import {renderStudio} from 'sanity'
import project from '#config'
import {STUDIO_SETTINGS_ID, type StudioSettings} from '../../schemas/rules/studio-settings.ts'
import {createConfig} from './config/create-config.ts'
import {staffLocale} from './config/staff-locale.ts'
import {installEmbeddedTransport} from './embedded/install-transport.ts'
import {keepToApiHost} from './hosted/keep-to-api-host.ts'
import {markAsStaff} from './hosted/mark-as-staff.ts'
import './studio.css'

const settings: StudioSettings = JSON.parse(
  document.getElementById(STUDIO_SETTINGS_ID)?.textContent ?? '',
)

if (settings.hosted) keepToApiHost(settings.hosted)
else installEmbeddedTransport()
if (settings.hosted && settings.keepsStatistics) markAsStaff()
void staffLocale(navigator.languages).then((locale) =>
  renderStudio(
    document.getElementById('sanity'),
    createConfig(settings, location.origin, project, locale),
  ),
)
