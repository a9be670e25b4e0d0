import {structure, type SeedDocument} from '../builders/documents.ts'
import {givenFile} from '../builders/given-file.ts'
import {booking, forms} from './form-settings.ts'
import {application, catalogue, commission} from './forms.ts'
import {frenchSite} from './fr/french-site.ts'
import {aYearForEachInch} from './journal/a-year-for-each-inch.ts'
import {caringForAnOiledTable} from './journal/caring-for-an-oiled-table.ts'
import {aGlazeFromTheStove} from './journal/a-glaze-from-the-stove.ts'
import {authors, categories} from './journal/entry.ts'
import {navigation} from './navigation.ts'
import {bookDesignVisit, bookTour} from './pages/booking.ts'
import {ceramics} from './pages/ceramics.ts'
import {commissions} from './pages/commissions.ts'
import {furniture} from './pages/furniture.ts'
import {home} from './pages/home.ts'
import {journal} from './pages/journal.ts'
import {privacy} from './pages/privacy.ts'
import {visit} from './pages/visit.ts'
import {workshop} from './pages/workshop.ts'
import {settings} from './settings.ts'
import {invitation} from './shared-sections.ts'
import {testimonials} from './testimonials.ts'
import {visits} from './visits.ts'

/** A furniture and ceramics workshop. The firm, its people, quotes and prices are made up. */
export const atelierSite: SeedDocument[] = [
  settings,
  navigation,
  structure({listPages: {post: '/journal'}}),
  forms,
  booking,
  commission,
  application,
  catalogue,
  givenFile(catalogue._id, 'catalogue.pdf'),
  home,
  furniture,
  ceramics,
  commissions,
  workshop,
  journal,
  visit,
  bookTour,
  bookDesignVisit,
  ...visits,
  privacy,
  invitation.document,
  aGlazeFromTheStove,
  aYearForEachInch,
  caringForAnOiledTable,
  ...Object.values(authors),
  ...Object.values(categories),
  ...Object.values(testimonials),
  ...frenchSite,
]
