import type {SeedDocument} from '../../builders/documents.ts'
import {forms} from './form-settings.ts'
import {ownForms} from './forms.ts'
import {aGlazeFromTheStove} from './journal/a-glaze-from-the-stove.ts'
import {aYearForEachInch} from './journal/a-year-for-each-inch.ts'
import {authors, categories} from './journal/authors-and-categories.ts'
import {caringForAnOiledTable} from './journal/caring-for-an-oiled-table.ts'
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

/** The workshop under /fr. Model-translated, and not reviewed by a native speaker. */
export const frenchSite: SeedDocument[] = [
  settings,
  navigation,
  forms,
  ownForms,
  home,
  furniture,
  ceramics,
  commissions,
  workshop,
  journal,
  visit,
  bookTour,
  bookDesignVisit,
  visits,
  privacy,
  invitation,
  aGlazeFromTheStove,
  aYearForEachInch,
  caringForAnOiledTable,
  authors,
  categories,
  testimonials,
].flat()
