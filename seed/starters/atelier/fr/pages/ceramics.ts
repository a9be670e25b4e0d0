import {p, table} from '../../../builders/text.ts'
import {captions, labels, sectionWords} from '../../../builders/translations.ts'
import {ceramics as original} from '../../pages/ceramics.ts'
import {invitation} from '../../shared-sections.ts'
import {frenchPage} from '../french.ts'

export const ceramics = frenchPage(
  original,
  '/ceramique',
  {
    title: 'Céramique',
    summary:
      'Du grès tourné pour tous les jours : tasses, bols, assiettes, pichets, vases et lampes, en quatre glaçures.',
  },

  sectionWords('hero', {
    eyebrow: 'Céramique',
    heading: 'Du grès pour',
    highlight: 'tous les jours',
    intro:
      'Des pièces tournées en petites séries et cuites une fois par mois. Il n’y en a pas deux pareilles, mais toutes s’empilent.',
    buttons: labels('Formats et prix'),
  }),

  sectionWords('gallery', {
    heading: 'La dernière',
    highlight: 'fournée',
    images: captions(
      'Pichet à eau, glaçure tenmoku',
      'Bols de tous les jours, glaçure céladon',
      'Des tasses et un gobelet',
      'Grande et petite assiettes',
      'Jarre lune, glaçure avoine',
      'Lampe de table, glaçure rouille',
    ),
  }),

  sectionWords('mediaAndText', {
    eyebrow: 'Glaçures',
    heading: 'Quatre tons',
    highlight: 'qui s’accordent',
    body: [
      p('**Avoine** : un fini satiné, que le fer de l’argile parsème de taches de rousseur.'),
      p('**Céladon** : un vert d’eau, fait avec la cendre de notre poêle.'),
      p('**Tenmoku** : un presque noir, qui vire à l’ambre sur le bord.'),
      p('**Rouille** : la couleur du toit de la grange, et la plus changeante des quatre.'),
    ],
  }),

  sectionWords('dataTable', {
    heading: 'Formats',
    highlight: 'et prix',
    intro: 'Le prix est le même pour toutes les glaçures. La vaisselle va au lave-vaisselle.',
    link: {label: 'Demander ce qui est en boutique'},
    table: table(
      'La céramique, par format',
      'Pièce | Format | Prix',
      'Tasse | 350 ml | 44 $',
      'Bol de tous les jours | diam. 18 cm | 48 $',
      'Grande assiette | diam. 28 cm | 62 $',
      'Pichet à eau | 2 litres | 135 $',
      'Bol de service | diam. 32 cm | 160 $',
      'Jarre lune | haut. 29 cm | 380 $',
      'Lampe de table, avec abat-jour | haut. 51 cm | 490 $',
    ),
    note: [p('Prix fictifs, en dollars canadiens, taxes en sus.')],
  }),

  invitation.use,
)
