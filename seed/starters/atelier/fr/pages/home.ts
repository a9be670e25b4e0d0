import {p} from '../../../builders/text.ts'
import {captions, labels, sectionWords} from '../../../builders/translations.ts'
import {home as original} from '../../pages/home.ts'
import {invitation} from '../../shared-sections.ts'
import {frenchPage} from '../french.ts'

export const home = frenchPage(
  original,
  '/',
  {
    title: 'Accueil',
    summary:
      'Meubles en bois massif et poterie de grès, faits à la main dans les Cantons-de-l’Est.',
    seo: {title: '{company} | Meubles et grès faits à la main'},
  },

  sectionWords('hero', {
    heading: 'La table, et',
    highlight: 'ce qu’on y pose',
    intro: 'Des meubles et du grès, faits à la main au Québec.',
    buttons: labels('Voir les meubles', 'Voir la céramique'),
  }),

  sectionWords('mediaAndText', {
    eyebrow: 'Meubles',
    heading: 'Trois bois,',
    highlight: 'six meubles',
    body: [
      p(
        'Du frêne, du chêne et du noyer venus de boisés que nous parcourons à pied, séchés dans notre remise et assemblés sans vis. Nous faisons peu de modèles, et les faisons un peu mieux chaque année.',
      ),
    ],
    link: {label: 'Les meubles'},
  }),

  sectionWords('mediaAndText', {
    eyebrow: 'Céramique',
    heading: 'Une terre,',
    highlight: 'quatre glaçures',
    body: [
      p(
        'Un grès moucheté, façonné au tour et cuit assez fort pour aller au lave-vaisselle. Nous laissons le pied nu, pour que vous sentiez la terre sous vos doigts.',
      ),
    ],
    link: {label: 'La céramique'},
  }),

  sectionWords('gallery', {
    eyebrow: 'À la boutique',
    heading: 'Prêts à',
    highlight: 'emporter',
    images: captions(
      'Jarre lune, glaçure avoine',
      'Tabouret à trois pieds, en chêne',
      'Lampe de table, glaçure rouille',
    ),
  }),

  sectionWords('mediaAndText', {
    eyebrow: 'Sur mesure',
    heading: 'Fait pour',
    highlight: 'chez vous',
    body: [
      p(
        'Une table pour un coin difficile, ou des assiettes pour quarante couverts. Tout commence par une conversation, en français ou en anglais, et par un dessin au crayon que vous gardez.',
      ),
    ],
    link: {label: 'Les étapes d’une commande'},
  }),

  sectionWords('testimonials', {
    eyebrow: 'Témoignages fictifs',
    heading: 'Après des années',
    highlight: 'd’usage',
  }),

  sectionWords('latestPosts', {
    eyebrow: 'Carnet',
    heading: 'De l’établi',
    highlight: 'et du four',
    link: {label: 'Tous les billets'},
  }),

  invitation.use,
)
