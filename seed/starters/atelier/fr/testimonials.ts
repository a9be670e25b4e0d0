import {testimonial} from '../../../../schemas/documents/testimonial.ts'
import type {SeedDocument} from '../../builders/documents.ts'
import {translation, wordsOf} from '../../builders/translations.ts'
import {testimonials as original} from '../testimonials.ts'
import {FRENCH} from './french.ts'

const said = (english: SeedDocument, quote: string, role: string) =>
  translation(english, FRENCH, wordsOf(testimonial, {quote, role}))

export const testimonials = [
  ...said(
    original.table,
    'Ils ont demandé combien nous sommes un mardi, et combien à Noël. Six ans plus tard, la table convient toujours aux deux.',
    'Une table en chêne, à Montréal',
  ),
  ...said(
    original.inn,
    'Nos assiettes passent au lave-vaisselle deux fois par soir. Les clients les retournent encore pour voir qui les a faites.',
    'La vaisselle d’une auberge, au Vermont',
  ),
]
