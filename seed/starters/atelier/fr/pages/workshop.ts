import {p} from '../../../builders/text.ts'
import {captions, sectionWords} from '../../../builders/translations.ts'
import {workshop as original} from '../../pages/workshop.ts'
import {invitation} from '../../shared-sections.ts'
import {frenchPage} from '../french.ts'

export const workshop = frenchPage(
  original,
  '/atelier',
  {
    title: 'Atelier',
    summary:
      'Une potière et un ébéniste partagent une ancienne grange laitière, un poêle et une façon de travailler.',
  },

  sectionWords('hero', {
    heading: 'Deux métiers,',
    highlight: 'une grange',
    intro: 'La terre au sud, le bois au nord.',
  }),

  sectionWords('mediaAndText', {
    eyebrow: 'Depuis 2014',
    heading: 'Au début,',
    highlight: 'un loyer à deux',
    body: [
      p(
        'Maud Lavergne avait appris à tourner en Bourgogne, et cherchait un plancher assez solide pour un four. Ellis Thorne avait fait des chaises dans le Devon, et cherchait où garder son bois au sec. La grange était trop grande pour l’une comme pour l’autre.',
      ),
      p(
        'Il lui a bâti des tablettes. Elle lui a tourné une tasse. Les visiteurs voulaient toujours acheter les deux ensemble, et nous sommes devenus {company}. Nous voilà quatre : le poêle n’en réchaufferait guère plus.',
      ),
    ],
  }),

  sectionWords('gallery', {
    heading: 'Un mercredi',
    highlight: 'ordinaire',
    images: captions(
      'Un dessus de banc, raboté à la main',
      'Les pièces de la semaine, au séchage',
      'Des tables pour dans deux ans',
    ),
  }),

  sectionWords('cards', {
    heading: 'Ce à quoi',
    highlight: 'nous tenons',
    items: [
      {
        title: 'Connaître l’arbre',
        text: 'Notre bois vient de boisés voisins, et d’arbres de rue qu’il a fallu abattre.',
      },
      {
        title: 'Ne rien perdre',
        text: 'Les rognures retournent à l’argile. Les retailles chauffent la grange, et leur cendre devient glaçure.',
      },
      {
        title: 'Faire du réparable',
        text: 'Du bois massif, des assemblages simples, un fini à l’huile : n’importe qui saura les réparer, bien après nous.',
      },
    ],
  }),

  sectionWords('mediaAndText', {
    eyebrow: 'Travailler avec nous',
    heading: 'Une place pour',
    highlight: 'apprendre la poterie',
    body: [
      p(
        'Deux ans d’apprentissage rémunéré, quatre jours par semaine. Vous préparerez la terre, mélangerez les glaçures, chargerez le four et tournerez beaucoup, beaucoup de tasses. Le cinquième jour, le tour est à vous.',
      ),
      p(
        'Il vous faut un an de tournage, et assez de français et d’anglais pour accueillir les gens. Parlez-nous de trois pièces que vous avez faites.',
      ),
    ],
    link: {label: 'Postuler auprès de Maud'},
  }),

  sectionWords('contactForm', {
    heading: 'Postulez',
    highlight: 'en quelques lignes',
    intro: 'Pas besoin de lettre. Nous aimons mieux entendre parler de vos pièces.',
    buttonLabel: 'Envoyer la candidature',
  }),

  invitation.use,
)
