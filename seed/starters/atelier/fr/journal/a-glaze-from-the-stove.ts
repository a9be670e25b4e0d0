import {h2, p} from '../../../builders/text.ts'
import {aGlazeFromTheStove as original} from '../../journal/a-glaze-from-the-stove.ts'
import {frenchEntry} from '../french.ts'

export const aGlazeFromTheStove = frenchEntry(
  original,
  'une-glacure-sortie-du-poele',
  {
    title: 'Une glaçure sortie du poêle',
    excerpt:
      'Notre vert naît des retailles de nos meubles. Il a fallu un hiver et bien des tuiles d’essai pour qu’il tienne sur la pièce.',
  },
  p(
    'Tout ce qui est trop court pour une chaise finit dans le poêle de l’atelier, et en avril nous avons trois bacs de cendre. La cendre de bois est riche en chaux, qui aide l’argile et le feldspath à fondre en verre. Les potiers s’en servent depuis quelque trois mille ans.',
  ),
  h2('Laver et tamiser'),
  p(
    'Je fais tremper la cendre une semaine et je change l’eau chaque jour, avec des gants, car elle est caustique. Elle passe ensuite au tamis fin et sèche sur le dessus du four. D’un bac plein, il reste à peu près un seau.',
  ),
  h2('Un changement par tuile'),
  p(
    'Les premiers essais ont coulé jusqu’au bas de la tuile. J’ai ajouté de l’argile petit à petit, jusqu’à ce que la glaçure tienne, puis une pincée de fer. Dans un four qu’on prive d’air, ce fer passe du miel au gris-vert d’un lac sous les nuages.',
  ),
  {_type: 'image', caption: 'La recette retenue, sur le bol de tous les jours.'},
  p(
    'La cendre change un peu d’un hiver à l’autre, et le [céladon](/ceramics#glazes) de l’année aussi. Pour compléter un service, apportez-en une pièce : nous lui chercherons ses plus proches parentes.',
  ),
)
