import {visionTool} from '@sanity/vision'
import {defineConfig, type PluginOptions} from 'sanity'
import {structureTool} from 'sanity/structure'
import {createModel, type ModelConfig} from '../../../schemas/model/model.ts'
import type {StudioSettings} from '../../../schemas/rules/studio-settings.ts'
import {creatableTemplates, documentActions} from '../actions/document-actions.ts'
import {withoutCloudControls} from '../embedded/without-cloud-controls.tsx'
import {embeddedWorkspace} from '../embedded/workspace.ts'
import {formsPlugin} from '../forms/forms-plugin.tsx'
import {siteHealth} from '../health/site-health-plugin.tsx'
import {history} from '../history/history-plugin.tsx'
import {hostedWorkspace} from '../hosted/workspace.ts'
import {formFiles} from '../inbox/files/form-files-plugin.tsx'
import {inbox} from '../inbox/inbox-tool.tsx'
import {mailWarning} from '../inbox/mail/warning.tsx'
import {languagesPlugin} from '../languages/languages-plugin.tsx'
import {createLanguageFeed} from '../languages/site-languages.tsx'
import {previewChangeSignal} from '../preview/change-signal.tsx'
import {previewTool} from '../preview/preview-tool.ts'
import {publishing} from '../publishing/publishing-plugin.tsx'
import {provideSiteUrl} from '../inputs/site-url.tsx'
import {staff} from '../staff/staff-plugin.tsx'
import {structureOf} from '../structure/structure.ts'
import type {Studio} from './define-studio.ts'
import {iconOf} from './icons.tsx'
import {provideModel} from './model-context.tsx'
import {isAdministrator} from './roles.ts'
import {studioTypesOf} from './studio-types.ts'
import {OFF, UNUSED_FEATURES} from './unused-features.ts'
import {createReviewFeed} from '../review/reviews.tsx'
import {reviewPlugin} from '../review/review-plugin.tsx'
import {statistics} from '../statistics/statistics-plugin.tsx'
import {media} from '../media/media-plugin.tsx'

export function createConfig(
  settings: StudioSettings,
  origin: string,
  project: ModelConfig & {studio?: Studio[]} = {},
  locale: PluginOptions[] = [],
) {
  const model = createModel(project)
  const feed = createLanguageFeed()
  const reviews = createReviewFeed()
  const {dataset, apiVersion, hosted} = settings
  return defineConfig({
    ...(hosted ? hostedWorkspace(hosted) : embeddedWorkspace(origin)),
    ...UNUSED_FEATURES,
    title: 'Pagewright',
    icon: iconOf('leaf'),
    basePath: '/studio',
    dataset,
    schema: {types: studioTypesOf(model)},
    plugins: [
      structureTool({structure: structureOf(model, feed, reviews), title: 'Content'}),
      previewTool(settings, model, feed),
      media(),
      previewChangeSignal(),
      publishing({model, kinds: settings.pageKinds}),
      provideModel(model),
      languagesPlugin({model, feed}),
      formsPlugin({feed}),
      reviewPlugin({settings, feed: reviews}),
      provideSiteUrl(settings.siteUrl),
      visionTool({defaultApiVersion: apiVersion}),
      inbox(),
      ...(settings.keepsStatistics ? [statistics()] : []),
      siteHealth(settings),
      history(settings),
      mailWarning(),
      formFiles(settings),
      ...(hosted ? [] : [staff(settings), withoutCloudControls()]),
      ...locale,
      ...(project.studio ?? []).flatMap(({additions}) => additions.plugins),
    ],
    tools: (tools, {currentUser}) => [
      ...tools.filter(({name}) => name !== 'vision'),
      ...tools.filter(({name}) => name === 'vision' && isAdministrator(currentUser)),
    ],
    document: {
      comments: OFF,
      actions: documentActions(settings, model),
      newDocumentOptions: creatableTemplates,
    },
  })
}
