/** The version of Sanity's API that the Studio and its rules ask for. */
export const API = {apiVersion: '2025-04-15'}
