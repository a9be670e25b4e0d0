import {p} from '../../../builders/text.ts'
import {sectionWords} from '../../../builders/translations.ts'
import {privacy as original} from '../../pages/privacy.ts'
import {frenchPage} from '../french.ts'

const clause = (title: string, ...paragraphs: string[]) => ({title, body: paragraphs.map(p)})

export const privacy = frenchPage(
  original,
  '/confidentialite',
  {
    title: 'Politique de confidentialité',
    summary:
      'Ce que nous conservons quand vous nous écrivez ou passez une commande, pourquoi, et comment le faire effacer.',
  },

  sectionWords('hero', {heading: 'Votre', highlight: 'vie privée'}),

  sectionWords('legalClauses', {
    summary:
      'Nous conservons ce qu’il faut pour vous répondre et réaliser votre commande, et nous n’en vendons rien. Cette politique est un exemple : faites vérifier la vôtre.',
    items: [
      clause(
        'Qui nous sommes',
        'Ce site est exploité par {company}, au {address}. Maud Lavergne est responsable de la protection des renseignements personnels.',
      ),
      clause(
        'Ce que nous conservons',
        'Quand vous nous écrivez ou réservez une visite, nous conservons votre nom, vos coordonnées, votre message et la page d’où vous venez.',
        'Si vous postulez, nous conservons vos réponses et vos fichiers jusqu’à ce que la place soit pourvue.',
        'Pour une commande, nous conservons aussi l’adresse de livraison, les dessins et la facture. Pour la lettre, votre adresse courriel.',
        'Nous comptons les pages vues et les messages sous forme de totaux quotidiens : par page, site d’origine, campagne, langue et taille d’écran. Aucun témoin n’est utilisé, et rien dans ces totaux ne vous distingue d’une autre personne. Si votre navigateur demande à ne pas être suivi, nous ne comptons pas votre visite.',
      ),
      clause(
        'Pourquoi nous le conservons',
        'Pour vous répondre, pour fabriquer et livrer votre commande, et pour l’assortir ou la réparer plus tard. Nous n’envoyons la lettre qu’à votre demande, et vous pouvez vous désabonner en tout temps.',
      ),
      clause(
        'Qui d’autre y a accès',
        'Les entreprises qui hébergent ce site et acheminent nos courriels, la personne qui tient nos livres et le transporteur de votre commande.',
      ),
      clause(
        'Pendant combien de temps',
        'Deux ans pour les messages et, pour les factures, la durée qu’exigent les lois fiscales. Nous gardons les dessins pour de bon, sans votre nom si vous le préférez.',
      ),
      clause(
        'Vos droits',
        'Pour consulter, corriger ou faire effacer les renseignements qui vous concernent, écrivez à [{email}](mailto:{email}). Si notre réponse ne vous satisfait pas, vous pouvez porter plainte à la Commission d’accès à l’information du Québec.',
      ),
    ],
  }),
)
