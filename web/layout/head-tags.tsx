import {Helmet} from 'react-helmet-async'
import {useView} from '../view-context.ts'

/** The page's only Helmet: on React 19, nested ones are not merged. */
export function HeadTags() {
  const {head, site} = useView()
  const {title, description, keywords, canonical, image, noIndex} = head
  const icon = site.logo && (site.logo.url.includes('?') ? `${site.logo.url}&w=160` : site.logo.url)
  return (
    <Helmet>
      <title>{title}</title>
      {description && <meta name="description" content={description} />}
      {keywords.length > 0 && <meta name="keywords" content={keywords.join(', ')} />}
      {noIndex && <meta name="robots" content="noindex,nofollow" />}
      {canonical && <link rel="canonical" href={canonical} />}
      <link rel="icon" href={icon ?? 'data:,'} />
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={site.company} />
      <meta property="og:title" content={title} />
      {description && <meta property="og:description" content={description} />}
      {canonical && <meta property="og:url" content={canonical} />}
      {image && <meta property="og:image" content={image} />}
      <meta name="twitter:card" content="summary_large_image" />
    </Helmet>
  )
}
