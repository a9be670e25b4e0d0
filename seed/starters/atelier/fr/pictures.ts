import type {PICTURES as ORIGINALS} from '../pictures/catalog.ts'

export const PICTURES: Record<keyof typeof ORIGINALS, string> = {
  'mark.svg': '',
  'hero-table.webp':
    'Soleil de fin de journée sur une table en noyer, avec une jarre de feuillage, un pichet sombre, un bol et des poires',
  'hero-workshop.webp':
    'Un tour de potier et un tabouret devant de hautes étagères de pièces crues',
  'moon-jar.webp':
    'Une jarre ronde et mouchetée, garnie de branches d’églantier, devant un mur rose argile',
  'bowls.webp':
    'Trois bols vert pâle empilés, un quatrième sur un linge de lin et une coupelle à sel',
  'jug.webp': 'Un pichet brun-noir brillant, deux poires et un linge de lin rayé',
  'cups.webp': 'Trois tasses et un gobelet, chacun d’une glaçure différente, au pied de terre nue',
  'plates.webp':
    'Un couvert vu de haut : une poire dans une assiette verte, posée sur une grande assiette mouchetée',
  'lamp.webp': 'Une lampe de table allumée, au pied de grès rouille et à l’abat-jour de lin plissé',
  'bottles.webp': 'Six vases de hauteurs différentes, aux glaçures crème, verte, rouille et noire',
  'serving-bowl.webp': 'Un large bol moucheté rempli de citrons, devant un mur sombre',
  'stool.webp': 'Un tabouret à trois pieds en chêne, sur lequel est posé un petit vase sombre',
  'bench.webp': 'Un long banc en frêne, avec un linge de lin, un bol et un grand vase sombre',
  'table.webp': 'Une table à manger en chêne aux pieds ronds et fuselés, et trois chaises en noyer',
  'chair.webp': 'Une chaise en frêne clair, à sept barreaux et à traverse cintrée',
  'shelf.webp':
    'Deux tablettes murales en noyer, chargées d’assiettes, de tasses, de bols, de vases et d’un pichet blanc',
  'side-table.webp': 'Une table d’appoint ronde en noyer, avec un livre, une tasse et un vase vert',
  'joint.webp': 'Une rangée de queues d’aronde, là où un dessus en chêne rejoint un côté en noyer',
  'wheel.webp': 'Une jarre tout juste tournée, encore humide, sur le tour',
  'drying-boards.webp':
    'Des rangées de tasses, de bols et de vases sans glaçure, qui sèchent sur des planches',
  'workbench.webp':
    'Un rabot de bois sur une planche de frêne, parmi des copeaux, un ciseau et un maillet',
  'glaze-tiles.webp':
    'Dix-huit tuiles d’essai en rangées, du blanc au noir en passant par le vert et le rouille',
  'timber.webp': 'Des planches empilées sur des baguettes pour sécher, et d’autres appuyées au mur',
  'drawing.webp':
    'Le dessin au crayon d’une table, près d’échantillons de frêne, de chêne et de noyer',
  'niche.webp':
    'Une niche en arche dans un mur de plâtre rose, avec des poteries sur deux tablettes de chêne',
}
