import {useParts} from '../parts.ts'
import {OpensPage} from '../primitives/opens-page.ts'
import type {PageRoute} from '../view.ts'

/** A page has one `h1`: its first section's heading or, failing that, its title. */
export function Page({title, sections}: PageRoute) {
  const {renderSection} = useParts()
  const [first] = sections
  const opensWithHeading = first !== undefined && 'heading' in first && Boolean(first.heading)
  return (
    <>
      {!opensWithHeading && <h1 className="sr-only">{title}</h1>}
      {sections.map((section) => (
        <OpensPage key={section._key} value={opensWithHeading && section === first}>
          {renderSection(section)}
        </OpensPage>
      ))}
    </>
  )
}
