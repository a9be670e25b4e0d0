import {styled} from 'styled-components'
import type {Picture, Video, VideoFile} from '../../../schemas/values/resolved.ts'
import {useSay, useWords} from '../language/reading.ts'
import {FrameBox, FrameOnRequest} from './frame-on-request.tsx'
import {pictureAt} from './picture-at.ts'
import {PrintedLink} from './printed-link.tsx'

const Figure = styled.figure`
  /* The whole player fits under the header, but never shrinks to a stamp on a phone that lies flat. */
  max-inline-size: calc(var(--ratio) * max(18rem, 100svh - var(--header) - 2rem));
  margin-inline: auto;

  figcaption {
    margin-block-start: 0.75rem;
    color: var(--muted);
    font-size: var(--text-small);
  }
`

const Screen = styled(FrameBox)`
  aspect-ratio: var(--ratio);
  border-radius: var(--radius-m);
  background:
    radial-gradient(
      farthest-side at 50% 45%,
      color-mix(in oklab, var(--accent) 18%, transparent),
      transparent
    ),
    color-mix(in oklab, var(--deep) 94%, white);

  &:has(iframe, video[poster]) {
    background: black;
  }
`

function OwnPlayer({file, title, poster}: {file: VideoFile; title: string; poster?: Picture}) {
  // A browser takes captions from another origin, such as Sanity's, only if it asks by CORS.
  const needsCors = file.tracks.some(({src}) => !src.startsWith('/'))
  return (
    // oxlint-disable-next-line jsx-a11y/media-has-caption -- The rule cannot see into the list.
    <video
      // A player keeps the file and the captions that it began with.
      key={[file.href, ...file.tracks.map(({src}) => src)].join()}
      src={file.href}
      poster={poster && pictureAt(poster, 1280)}
      aria-label={title}
      crossOrigin={needsCors ? 'anonymous' : undefined}
      preload="none"
      controls
      playsInline
    >
      {file.tracks.map(({_key, src, language, label}) => (
        <track key={_key} kind="captions" src={src} srcLang={language} label={label} />
      ))}
    </video>
  )
}

/** An uploaded file needs no script. Only a video at another host is an island. */
export function VideoFigure({video, sizes}: {video: Video; sizes: string}) {
  const [words, say] = [useWords('media'), useSay()]
  const {source, ratio, title = words.video, poster, caption, edit} = video
  const shape: Record<string, string> = {'--ratio': ratio.toFixed(4)}
  return (
    <Figure style={shape} data-sanity={edit}>
      <Screen className="no-print">
        {'frameSrc' in source ? (
          <FrameOnRequest framed={source} look="player" {...{title, poster, sizes}} />
        ) : (
          <OwnPlayer file={source} {...{title, poster}} />
        )}
      </Screen>
      <PrintedLink
        href={source.href}
        label={video.title ? say(words.videoNamed, {title}) : title}
      />
      {caption && <figcaption>{caption}</figcaption>}
    </Figure>
  )
}
