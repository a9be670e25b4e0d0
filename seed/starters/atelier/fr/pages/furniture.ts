import {p, table} from '../../../builders/text.ts'
import {captions, labels, sectionWords} from '../../../builders/translations.ts'
import {furniture as original} from '../../pages/furniture.ts'
import {invitation} from '../../shared-sections.ts'
import {frenchPage} from '../french.ts'

export const furniture = frenchPage(
  original,
  '/meubles',
  {
    title: 'Meubles',
    summary:
      'Tables, chaises, bancs, tabourets et tablettes en frêne, en chêne ou en noyer massif, faits sur commande.',
  },

  sectionWords('hero', {
    eyebrow: 'Meubles',
    heading: 'Lignes simples,',
    highlight: 'bois massif',
    intro:
      'Six modèles en frêne, en chêne ou en noyer. Chacun est l’ouvrage d’une seule personne et vient, si possible, d’un seul arbre.',
    buttons: labels('Dimensions et prix'),
  }),

  sectionWords('gallery', {
    heading: 'Où s’asseoir,',
    highlight: 'où poser les choses',
    images: captions(
      'Chaise à barreaux, en frêne',
      'Banc d’entrée, en frêne',
      'Table d’appoint, en noyer',
      'Tabouret à trois pieds, en chêne',
      'Tablettes murales, en noyer',
      'Table à manger, en chêne',
    ),
  }),

  sectionWords('mediaAndText', {
    eyebrow: 'Assemblages',
    heading: 'Le bois tient',
    highlight: 'le bois',
    body: [
      p(
        'Les pieds traversent l’assise, où un coin les bloque par le dessus. Les angles sont à queues d’aronde. Nous laissons les assemblages à la vue, pour que vous puissiez en juger.',
      ),
      p(
        'Si l’un d’eux prend du jeu un jour, rapportez-nous le meuble : nous le réparerons sans frais.',
      ),
    ],
  }),

  sectionWords('dataTable', {
    heading: 'Dimensions',
    highlight: 'et prix',
    intro:
      'Comptez de huit à douze semaines. Nous avons souvent des tabourets et des tablettes en stock.',
    link: {label: 'Demander d’autres dimensions'},
    table: table(
      'Les meubles, par dimensions et par essence',
      'Meuble | Dimensions en cm | Frêne ou chêne | Noyer',
      'Table à manger | 190 × 88, haut. 75 | 4 200 $ | 5 400 $',
      'Chaise à barreaux | 46 × 42, haut. 84 | 890 $ | 1 120 $',
      'Banc d’entrée | 145 × 32, haut. 45 | 1 150 $ | 1 480 $',
      'Table d’appoint | diam. 50, haut. 52 | 620 $ | 780 $',
      'Tabouret à trois pieds | diam. 33, haut. 45 | 340 $ | 420 $',
      'Tablette murale | 95 × 22 | 240 $ | 310 $',
    ),
    note: [p('Prix fictifs, en dollars canadiens, taxes en sus.')],
  }),

  sectionWords('contactForm', {
    heading: 'Le catalogue,',
    highlight: 'à garder',
    intro:
      'Les six meubles, leurs dimensions et leurs prix, en PDF à imprimer. Nous ne vous inscrivons à aucune liste.',
    buttonLabel: 'Obtenir le catalogue',
  }),

  invitation.use,
)
