/** The files in this folder, each with its alternative text. An empty text marks an ornament. */
export const PICTURES = {
  'mark.svg': '',
  'hero-table.webp':
    'Late sun on a walnut table, set with a jar of leafy branches, a dark jug, a bowl and pears',
  'hero-workshop.webp': 'A potter’s wheel and a stool in front of tall racks of unfired pots',
  'moon-jar.webp': 'A round speckled jar of rosehip branches against a clay-pink wall',
  'bowls.webp':
    'Three pale green bowls in a stack, a fourth on a linen cloth and a small salt bowl',
  'jug.webp': 'A glossy brown-black jug with two pears and a striped linen cloth',
  'cups.webp': 'Three mugs and a beaker, each in a different glaze, with bare clay at the foot',
  'plates.webp':
    'A place setting from above: a green plate with a pear, on a larger speckled plate',
  'lamp.webp': 'A lit table lamp with a rust-red stoneware base and a pleated linen shade',
  'bottles.webp': 'Six vases of different heights in cream, green, rust and black glazes',
  'serving-bowl.webp': 'A wide speckled bowl of lemons against a dark wall',
  'stool.webp': 'A three-legged oak stool with a small dark vase on its seat',
  'bench.webp': 'A long ash bench with a linen cloth, a bowl and a tall dark vase',
  'table.webp': 'An oak dining table with round tapered legs and three walnut chairs',
  'chair.webp': 'A pale ash chair with seven spindles and a curved back rail',
  'shelf.webp': 'Two walnut wall shelves holding plates, mugs, bowls, vases and a white jug',
  'side-table.webp': 'A round walnut side table with a book, a mug and a green vase',
  'joint.webp': 'A row of dovetails where an oak top meets a walnut side',
  'wheel.webp': 'A freshly thrown jar, still wet, on the potter’s wheel',
  'drying-boards.webp': 'Rows of unglazed mugs, bowls and vases drying on wooden boards',
  'workbench.webp':
    'A wooden hand plane on an ash board, among curled shavings, a chisel and a mallet',
  'glaze-tiles.webp':
    'Eighteen glaze test tiles in rows, from white through green and rust to black',
  'timber.webp':
    'Sawn boards stacked to dry with sticks between them, and more leaning on the wall',
  'drawing.webp': 'A pencil drawing of a table beside samples of ash, oak and walnut',
  'niche.webp': 'An arched niche in a pink plaster wall, with pots on two oak shelves',
} as const
