import {translationIdOf} from '../../../../schemas/languages/translations.ts'
import {givenFile} from '../../builders/given-file.ts'
import {asking} from '../../builders/forms.ts'
import {translation} from '../../builders/translations.ts'
import {application, catalogue, commission} from '../forms.ts'
import {FRENCH} from './french.ts'

const [name, email] = [asking('Votre nom'), asking('Votre courriel')]

export const ownForms = [
  translation(commission, FRENCH, {
    title: 'Demande sur mesure',
    successTitle: 'Merci, nous avons votre idée',
    successText:
      'Nous vous écrirons d’ici deux jours ouvrables, sans doute avec d’autres questions.',
    mailSubject: 'Nous avons reçu votre demande sur mesure',
    mailText:
      'Merci d’avoir confié votre idée à {company}. Nous vous écrirons d’ici deux jours ouvrables.\n\nSi vous avez une photo de la pièce, joignez-la en répondant à ce courriel.',
    fields: [
      asking('L’objet'),
      asking('Que ferons-nous pour vous ?', {options: ['Un meuble', 'De la vaisselle']}),
      asking('Quelles essences aimez-vous ?', {options: ['Le frêne', 'Le chêne', 'Le noyer']}),
      asking('Pour combien de convives ?'),
      asking('Parlez-nous-en', {help: 'Où il servira, et ses dimensions approximatives.'}),
      asking('Délai et budget'),
      asking('Combien souhaitez-vous y mettre ?', {
        options: [
          'Moins de 1 000 $',
          'De 1 000 $ à 5 000 $',
          'Plus de 5 000 $',
          'Je ne sais pas encore',
        ],
      }),
      asking('Vous le faut-il pour une date précise ?'),
      asking('Vous'),
      name,
      email,
      asking('Votre téléphone'),
    ],
  }),
  translation(application, FRENCH, {
    title: 'Candidature à l’apprentissage',
    successTitle: 'Merci de votre candidature',
    successText: 'Maud les lit toutes, et répond à chacune d’ici trois semaines.',
    mailSubject: 'Nous avons reçu votre candidature',
    mailText:
      'Merci d’avoir postulé chez {company}. Maud lit toutes les candidatures, et répondra à la vôtre d’ici trois semaines.',
    fields: [
      name,
      email,
      asking('Années de tournage'),
      asking('Trois pièces que vous avez faites', {
        help: 'Ce qui a réussi, et ce que vous changeriez.',
      }),
      asking('Votre CV'),
      asking('Des photos de votre travail'),
      asking('Vous pouvez garder ma candidature jusqu’à ce que la place soit pourvue.'),
    ],
  }),
  translation(catalogue, FRENCH, {
    title: 'Le catalogue',
    successTitle: 'Voici le catalogue',
    successText: 'Nous vous avons aussi envoyé le lien.',
    mailSubject: 'Votre catalogue de {company}',
    mailText:
      'Merci d’avoir demandé notre catalogue. Chaque meuble peut se faire dans d’autres dimensions ou une autre essence.',
    fields: [email],
  }),
  givenFile(translationIdOf(catalogue._id, FRENCH.code), 'catalogue-fr.pdf'),
].flat()
