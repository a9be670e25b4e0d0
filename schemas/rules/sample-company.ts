/** The made-up company that the site comes with. The launch checklist looks for what is left of it. */
export const SAMPLE_COMPANY = {name: 'Fernlight Digital', street: '48 Foundry Lane, Suite 300'}
