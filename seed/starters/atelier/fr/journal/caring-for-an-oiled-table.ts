import {h2, note, numbered, p} from '../../../builders/text.ts'
import {caringForAnOiledTable as original} from '../../journal/caring-for-an-oiled-table.ts'
import {frenchEntry} from '../french.ts'

export const caringForAnOiledTable = frenchEntry(
  original,
  'entretenir-une-table-huilee',
  {
    title: 'Entretenir une table huilée',
    excerpt:
      'Un linge humide chaque jour, et une demi-heure par année. Pour le reste, laissez-la tranquille.',
  },
  p(
    'Nous finissons nos meubles à l’huile de lin et à la cire, parce que c’est un fini que vous pouvez réparer vous-même. Au quotidien, passez un linge humide dans le sens du fil, puis essuyez. Pas de fer mouillé sur le chêne : un poêlon oublié une nuit y laisse un cerne noir.',
  ),
  h2('Une fois par année'),
  ...numbered(
    'Lavez le plateau au savon doux, et laissez-le sécher toute la nuit.',
    'Frottez les marques avec un tampon abrasif fin, dans le sens du fil.',
    'Étendez une cuillerée d’huile en couche aussi mince que possible, et attendez vingt minutes.',
    'Essuyez tout ce qui s’enlève, et mangez ailleurs pendant une journée.',
  ),
  note(
    'Attention au chiffon',
    'Un chiffon huileux roulé en boule peut chauffer et prendre feu tout seul. Faites-le sécher à plat, dehors, avant de le jeter.',
  ),
  p(
    'Pour un coup ou une brûlure, envoyez une photo à [{email}](mailto:{email}). La plupart des marques s’effacent. Vous voudrez peut-être en garder quelques-unes.',
  ),
)
