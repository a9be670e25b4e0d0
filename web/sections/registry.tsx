import type {ComponentType} from 'react'
import type {SectionName, SectionProps} from '../../schemas/sections/registry.ts'
import type {RenderSection} from '../ui/section-context.ts'
import * as all from './all.ts'

// A section with no component, or one that takes other props, fails the type check here.
const components: {[Name in SectionName]: ComponentType<SectionProps[Name]>} = all

function render<Name extends SectionName>(name: Name, props: SectionProps[Name]) {
  const Component: ComponentType<SectionProps[Name]> = components[name]
  return <Component {...props} key={props._key} />
}

export const renderSection: RenderSection = (section) => render(section._type, section)
