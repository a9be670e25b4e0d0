import {use} from 'react'
import type {Section} from '../../../schemas/sections/registry.ts'
import {SectionContext} from '../section-context.ts'

/** The shared section that Settings puts after every post and case study. */
export const Ending = ({sections}: {sections: Section[]}) => sections.map(use(SectionContext))
