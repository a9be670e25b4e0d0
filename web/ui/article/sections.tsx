import type {Section} from '../../../schemas/sections/registry.ts'
import {useParts} from '../parts.ts'

/** Sections that follow an article: its own, or the one that Settings puts after each. */
export const Sections = ({of}: {of: Section[]}) => of.map(useParts().renderSection)
