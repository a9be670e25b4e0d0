/** The layout is written for a phone, and changes at 640 and 1024 px. */
export const PHONE = '@media (width < 40rem)'
export const TABLET_UP = '@media (width >= 40rem)'
export const TABLET = '@media (40rem <= width < 64rem)'
export const DESKTOP = '@media (width >= 64rem)'
