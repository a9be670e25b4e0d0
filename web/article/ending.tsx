import type {Section} from '../../schemas/sections/registry.ts'
import {renderSection} from '../sections/registry.tsx'

/** The shared section that Settings puts after every post and case study. */
export const Ending = ({sections}: {sections: Section[]}) =>
  sections.map((section) => renderSection(section._type, section))
