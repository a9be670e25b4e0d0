import {h2, p} from '../../../builders/text.ts'
import {aYearForEachInch as original} from '../../journal/a-year-for-each-inch.ts'
import {frenchEntry} from '../french.ts'

export const aYearForEachInch = frenchEntry(
  original,
  'un-an-par-pouce',
  {
    title: 'Un an par pouce',
    excerpt:
      'La table que nous livrons ce mois-ci a été sciée il y a trois hivers. Le gros du travail, c’est d’attendre.',
  },
  p(
    'Nous achetons des billots entiers en hiver, dans des boisés à moins d’une heure de l’atelier. Un scieur vient passer la journée, et nous empilons les planches dans l’ordre où elles ont poussé, séparées par des baguettes pour que l’air circule.',
  ),
  h2('Dehors, puis dedans'),
  p(
    'La vieille règle veut un an de séchage par pouce d’épaisseur. C’est assez pour une grange, mais pas pour une maison chauffée, en janvier, au Québec. Les planches passent donc leurs derniers mois au chaud, dans le grenier au-dessus du four, jusqu’à ce que l’humidimètre indique huit pour cent.',
  ),
  h2('Pourquoi ne pas mêler les billots'),
  p(
    'Les planches d’un même arbre ont la même teinte, et le fil de l’une se poursuit dans la suivante. Le plateau qu’on en tire semble d’un seul tenant, et fonce uniformément avec les années.',
  ),
  p(
    'Si vous [commandez une table](/commissions), vous pouvez venir choisir le billot. Mettez vos bottes.',
  ),
)
