import {Helmet} from 'react-helmet-async'
import {useView} from '../view-context.ts'

/** The page's only Helmet: on React 19, nested ones are not merged. */
export function HeadTags() {
  const {head, site} = useView()
  const {title, description, keywords, canonical, markdown, image, noIndex, structuredData} = head
  const icon = site.favicon?.url.replace(/\?.*/, '$&&w=160')
  return (
    <>
      <Helmet>
        <title>{title}</title>
        {description && <meta name="description" content={description} />}
        {keywords.length > 0 && <meta name="keywords" content={keywords.join(', ')} />}
        {noIndex && <meta name="robots" content="noindex,nofollow" />}
        {canonical && <link rel="canonical" href={canonical} />}
        {head.alternates?.map(({language, href}) => (
          <link key={language} rel="alternate" hrefLang={language} href={href} />
        ))}
        {markdown && <link rel="alternate" type="text/markdown" href={markdown} />}
        <link
          rel="alternate"
          type="application/rss+xml"
          title={head.siteName}
          href={site.feedPath}
        />
        <link rel="icon" href={icon ?? 'data:,'} />
        <meta property="og:type" content={head.type} />
        <meta property="og:site_name" content={head.siteName} />
        <meta property="og:title" content={title} />
        {description && <meta property="og:description" content={description} />}
        {canonical && <meta property="og:url" content={canonical} />}
        {image && <meta property="og:image" content={image} />}
        <meta name="twitter:card" content="summary_large_image" />
      </Helmet>
      {structuredData && (
        <script type="application/ld+json" dangerouslySetInnerHTML={{__html: structuredData}} />
      )}
    </>
  )
}
