import {p} from '../../../builders/text.ts'
import {labels, sectionWords} from '../../../builders/translations.ts'
import {commissions as original} from '../../pages/commissions.ts'
import {frenchPage} from '../french.ts'

const asked = (question: string, answer: string) => ({question, answer: [p(answer)]})

export const commissions = frenchPage(
  original,
  '/sur-mesure',
  {
    title: 'Sur mesure',
    summary:
      'Comment nous faisons sur mesure une table, des chaises ou un service de vaisselle, en combien de temps et à quel prix.',
  },

  sectionWords('hero', {
    eyebrow: 'Sur mesure',
    heading: 'Tout part',
    highlight: 'de la pièce',
    intro:
      'Dites-nous où ira le meuble et qui s’en servira. Nous acceptons une vingtaine de commandes par année.',
    buttons: labels('Parlons-en', 'Voir les prix'),
  }),

  sectionWords('process', {
    heading: 'Du croquis',
    highlight: 'à votre porte',
    items: [
      {
        when: 'Semaine 1',
        title: 'Nous dessinons',
        text: 'Venez en parler, avec vos mesures et une photo de la pièce. Vous recevez un dessin, des échantillons et un prix ferme.',
      },
      {
        when: 'Semaine 3',
        title: 'Vous choisissez',
        text: 'Vos planches dans la remise, ou votre glaçure parmi nos tuiles. Un acompte du tiers du prix réserve votre place.',
      },
      {
        when: 'Semaines 4 à 13',
        title: 'Nous fabriquons',
        text: 'La même personne s’en occupe du début à la fin. Passez voir quand vous voulez.',
      },
      {
        when: 'Semaine 14',
        title: 'Nous livrons',
        text: 'Nous installons le meuble, le mettons de niveau sur votre plancher et vous laissons un pot d’huile.',
      },
    ],
  }),

  sectionWords('pricing', {
    heading: 'Ce qu’il faut',
    highlight: 'prévoir',
    intro: 'Une fois le dessin approuvé, le prix ne bouge plus.',
    items: [
      {
        title: 'Un service de vaisselle',
        price: 'Dès 920 $',
        text: 'Nos formes, dans les formats et les glaçures de votre choix.',
        points: [
          'Six assiettes, six bols, six tasses',
          'Une pièce d’essai d’abord',
          'Environ huit semaines',
        ],
        link: {label: 'Parlons vaisselle'},
      },
      {
        title: 'Un modèle ajusté',
        price: 'Dès 1 300 $',
        text: 'Un meuble du catalogue, à la mesure de votre mur ou de votre famille.',
        points: ['Frêne, chêne ou noyer', 'Un dessin à l’échelle', 'Environ douze semaines'],
        link: {label: 'Parlons dimensions'},
      },
      {
        title: 'Une création',
        price: 'Dès 4 800 $',
        text: 'Une table ou un buffet, né d’une page blanche pour un lieu précis.',
        points: [
          'Des mesures prises chez vous',
          'Les planches d’un seul arbre',
          'Environ quatorze semaines',
        ],
        link: {label: 'Parlons de votre idée'},
      },
    ],
    note: 'Prix fictifs, en dollars canadiens, taxes en sus.',
  }),

  sectionWords('faq', {
    heading: 'Vos premières',
    highlight: 'questions',
    items: [
      asked(
        'Peut-on aussi tout faire en anglais ?',
        'Bien sûr. Nous discutons, dessinons et facturons en français ou en anglais, à votre choix.',
      ),
      asked(
        'Jusqu’où livrez-vous ?',
        'Nous livrons les meubles sans frais à Montréal, à Sherbrooke et partout entre les deux. Plus loin, ou de l’autre côté de la frontière, nous les mettons en caisse et vous donnons le prix du transport. La poterie part par la poste.',
      ),
      asked(
        'Pouvez-vous utiliser un de nos arbres ?',
        'Souvent, s’il est sain et que vous avez de la patience. Une fois scié, il doit sécher deux ou trois ans.',
      ),
      asked(
        'Copieriez-vous un meuble que j’ai vu ?',
        'Pas la création de quelqu’un d’autre. Montrez-le-nous quand même : il nous dira ce que vous aimez, et nous partirons de là.',
      ),
      asked(
        'Et si je change d’idée ?',
        'Tant que le bois n’est pas coupé ni la terre pesée, nous vous rendons tout l’acompte. Ensuite, nous gardons de quoi couvrir le travail fait.',
      ),
      asked(
        'Puis-je remplacer une assiette cassée ?',
        'Oui. Nous conservons les mesures de chaque service. La glaçure sera une proche parente, mais pas une jumelle.',
      ),
    ],
  }),

  sectionWords('contactForm', {
    heading: 'Qu’avez-vous',
    highlight: 'en tête ?',
    intro:
      'Quelques lignes et des mesures approximatives suffisent. Le premier dessin est gratuit.',
    buttonLabel: 'Envoyer la demande',
  }),
)
