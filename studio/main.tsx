import {renderStudio} from 'sanity'
import {STUDIO_SETTINGS_ID, type StudioSettings} from '../schemas/rules/studio-settings.ts'
import {createConfig} from './config/create-config.ts'
import {installEmbeddedTransport} from './embedded/install-transport.ts'
import './studio.css'

const settings: StudioSettings = JSON.parse(
  document.getElementById(STUDIO_SETTINGS_ID)?.textContent ?? '',
)

installEmbeddedTransport()
renderStudio(document.getElementById('sanity'), createConfig(settings, location.origin))
