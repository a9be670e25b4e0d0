import {createElement} from 'react'
import {ICONS, type IconName} from '../../../schemas/rules/icons.ts'

/** One of the site's icons as a component, at the size and weight of Sanity's own. */
export function iconOf(name: IconName) {
  return function StudioIcon() {
    return (
      <svg
        data-sanity-icon={name}
        width="1em"
        height="1em"
        viewBox="-5 -5 34 34"
        fill="none"
        stroke="currentColor"
        strokeWidth="1.7"
        strokeLinecap="round"
        strokeLinejoin="round"
        aria-hidden="true"
      >
        {ICONS[name].map(([tag, attributes], key) => createElement(tag, {...attributes, key}))}
      </svg>
    )
  }
}
