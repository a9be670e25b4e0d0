// One line for each section, exported under its type name.
export {callToAction} from './call-to-action.ts'
export {cards} from './cards.ts'
export {dataTable} from './data-table.ts'
export {faq} from './faq.ts'
export {hero} from './hero.ts'
export {process} from './process.ts'
export {richText} from './rich-text.ts'
export {testimonials} from './testimonials.ts'
