/** Why a calendar was not read, in words for staff. They never quote its address or its text. */
export class Unreadable extends Error {}
