/** Where a page tells that it is being looked at. */
export const COUNT_PATH = '/functions/v1/count-view'

/** Hosted Sanity keeps its sessions to itself, so the Studio marks staff's browsers with this. */
export const STAFF_COOKIE = 'pagewright-staff=1'

/** Each with the width of window, in CSS pixels, from which it is taken. */
export const DEVICES = {Desktop: 1100, Tablet: 640, Phone: 0}

/** Of a source or a campaign, in characters. */
export const LONGEST_NAME = 80
