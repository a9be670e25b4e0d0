import {createContext} from 'react'

/** True in the section that holds the page's `h1`. Everything in it moves up one level. */
export const OpensPage = createContext(false)
