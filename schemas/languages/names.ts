const RIGHT_TO_LEFT = ['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa']

/** By its script, since not every browser that runs the Studio has `getTextInfo`. */
export const directionOf = (language: string) =>
  RIGHT_TO_LEFT.includes(new Intl.Locale(language).maximize().script ?? '') ? 'rtl' : 'ltr'

/** What speakers of `reader` call a language: `French`, or `anglais`. */
export const languageName = (language: string, reader = 'en') =>
  new Intl.DisplayNames([reader, 'en'], {type: 'language', languageDisplay: 'standard'}).of(
    language,
  ) ?? language

/** As a switcher offers it: `Français`. */
export const ownNameOf = (language: string) =>
  languageName(language, language).replace(/^./u, (first) => first.toLocaleUpperCase(language))
