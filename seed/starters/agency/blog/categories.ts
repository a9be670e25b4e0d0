import {category} from '../../../../schemas/documents/category.ts'
import {document} from '../../builders/documents.ts'

const topic = (title: string, description: string) =>
  document(category, `category-${title.toLowerCase()}`, {title, description})

export const categories = {
  ai: topic('AI', 'What agents do well, what they cost and when they should fetch a person.'),
  development: topic(
    'Development',
    'Planning and building websites and apps that are quick and easy to use.',
  ),
  seo: topic('SEO', 'Getting found by the people who are ready to buy, on the map and off it.'),
  tech: topic(
    'Tech',
    'Choosing, paying for and protecting the systems that your business runs on.',
  ),
}
