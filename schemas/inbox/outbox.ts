import {IS_PRIVATE} from './ids.ts'

export const JOBS = `_type == "job" && ${IS_PRIVATE}`

/** What is about spam stays as it is, so that Not spam lets it go on. */
export const NOT_ABOUT_SPAM = '{"_ref": about}->status != "spam"'

/** What has not gone out, and says why. */
export const TROUBLED = `${JOBS} && state in ["waiting", "failed"] && defined(problem) && ${NOT_ABOUT_SPAM}`
