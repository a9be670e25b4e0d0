import {expect, test} from 'vitest'
import {differencesOf} from '../../../../studio/app/review/differences.ts'
import {block, hero} from '../../../support/site.ts'

const told = (before, after) =>
  differencesOf(before, after).map(
    (each) => `${each.where.join(' > ')}: ${each.remark ?? `${each.before} -> ${each.after}`}`,
  )
const [a, b] = ['a', 'b'].map((_key) => hero(_key.toUpperCase(), {_key}))
const linked = (href) => ({
  body: [block('Read on', {_key: 'p', markDefs: [{_key: 'l', _type: 'link', href}]})],
})
const picture = (_ref, crop) => ({image: {asset: {_ref}, crop}})

test.for([
  ['nothing but a revision', {_rev: '1', title: 'A'}, {_rev: '2', title: 'A'}, []],
  ['a new document', null, {title: 'A'}, ['Title:  -> A']],
  ['an order', {sections: [a, b]}, {sections: [b, a]}, ['Sections: The order changed']],
  [
    'a hidden section',
    {sections: [a]},
    {sections: [{...a, hidden: true}]},
    ['Sections > 1. Hero > Hidden:  -> Yes'],
  ],
  [
    'a removal',
    {sections: [a, b]},
    {sections: [a]},
    ['Sections > 2. Hero: Removed', 'Sections > 2. Hero > Heading: B -> '],
  ],
  [
    'a second item under one key',
    {sections: [a]},
    {sections: [a, a]},
    ['Sections > 2. Hero: Added', 'Sections > 2. Hero > Heading:  -> A'],
  ],
  [
    'a link under the same words',
    linked('/a'),
    linked('https://b.example'),
    ['Body > 1. Link > Href: /a -> https://b.example'],
  ],
  [
    'a picture',
    picture('image-a'),
    picture('image-b', {top: 0.1}),
    ['Image: image-a -> image-b', 'Image: The crop changed'],
  ],
  [
    'an item that poses as a paragraph',
    {links: [{_key: 'a', href: '/a'}]},
    {
      links: [
        {_key: 'a', _type: 'block', href: '/b'},
        {_key: 'b', _type: 'block', href: '/c'},
      ],
    },
    ['Links > 1. Block > Href: /a -> /b', 'Links > Href:  -> /c'],
  ],
  ['a type', {_type: 'page'}, {_type: 'redirect'}, ['Type: page -> redirect']],
])('a reviewer is told of %s', ([, before, after, expected]) => {
  expect(told(before, after)).toEqual(expected)
})
