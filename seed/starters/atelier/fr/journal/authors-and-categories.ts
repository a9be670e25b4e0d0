import {author} from '../../../../../schemas/documents/author.ts'
import {category} from '../../../../../schemas/documents/category.ts'
import type {SeedDocument} from '../../../builders/documents.ts'
import {p} from '../../../builders/text.ts'
import {translation, wordsOf} from '../../../builders/translations.ts'
import * as original from '../../journal/entry.ts'
import {FRENCH} from '../french.ts'

const described = (person: SeedDocument, bio: string) =>
  translation(person, FRENCH, wordsOf(author, {bio: [p(bio)]}))

const named = (subject: SeedDocument, title: string, description: string) =>
  translation(subject, FRENCH, wordsOf(category, {title, description}))

export const authors = [
  ...described(
    original.authors.maud,
    'Chez {company}, Maud tourne les pièces et prépare les glaçures.',
  ),
  ...described(
    original.authors.ellis,
    'Chez {company}, Ellis fait les meubles, et achète plus de bois qu’il ne devrait.',
  ),
]

export const categories = [
  ...named(original.categories.clay, 'Terre', 'Du tour et du four.'),
  ...named(original.categories.wood, 'Bois', 'De la remise à bois et de l’établi.'),
]
