/** The made-up company that the site comes with. The launch checklist looks for what is left of it. */
export const SAMPLE_COMPANY = {
  name: 'Fernlight Digital',
  street: '48 Foundry Lane, Suite 300',
  lat: 43.6591,
}

/** The atelier starter's made-up workshop. */
export const SAMPLE_WORKSHOP = {name: 'Frêne & Grès', street: '12 chemin du Vieux-Four'}

/** The SHA-1 of each picture that shows its people, besides their own portraits. */
export const SAMPLE_PEOPLE_PICTURES = ['34e41398defccd711a08a9f3306002ce0b6d19ea']

/** The blank starter's, which the launch checklist asks to have replaced too. */
export const BLANK_COMPANY = 'Your company'
