import {page, section} from '../../../builders/documents.ts'
import {link} from '../../../builders/links.ts'
import {quotesFrom} from '../../builders/clients.ts'
import {picture} from '../../builders/picture.ts'

export const ecommerce = page(
  '/industries/ecommerce',
  {
    title: 'Ecommerce',
    kind: 'industry',
    order: 2,
    icon: 'shopping-bag',
    summary: 'Quicker storefronts and fewer abandoned carts.',
    image: picture('hero-ecommerce.webp'),
    seo: {
      description:
        'Fast storefronts, short checkouts and AI shopping agents, built for 50+ ecommerce brands on Shopify, WooCommerce and headless platforms.',
      keywords: [
        'ecommerce development',
        'Shopify agency',
        'headless commerce',
        'checkout optimization',
        'AI shopping agent',
      ],
    },
  },

  section('hero', {
    layout: 'stage',
    heading: 'More carts',
    highlight: 'that become orders',
    intro:
      'You already paid for the visit. We have helped 50+ ecommerce brands keep it, with quicker pages, a shorter checkout and an answer to every “will it fit?”',
    buttons: [
      link('Book a Free Consultation', '/consultation'),
      link('Explore AI Agents', '/services/ai-agents'),
    ],
    image: picture('hero-ecommerce.webp'),
  }),

  section('results', {
    tone: 'tinted',
    eyebrow: 'Results',
    heading: 'Three stores,',
    highlight: 'three different leaks',
    items: [
      {
        figure: '+58%',
        title: 'revenue',
        text: 'A one-page checkout, in a shop that loads in 1.1 seconds on a phone.',
        client: 'Loom & Larch',
        link: link('View Case Study', '/portfolio/loom-and-larch'),
      },
      {
        figure: '+150%',
        title: 'organic traffic',
        text: 'Technical fixes and new content. Revenue rose 80% in the same six months.',
        client: 'Juniper Goods',
        link: link('View Case Study', '/portfolio/juniper-goods'),
      },
      {
        figure: '31%',
        title: 'fewer cancellations',
        text: 'Subscribers can skip or swap a box, so they no longer have to quit.',
        client: 'Fennel & Rye',
      },
    ],
  }),

  section('cards', {
    layout: 'columns',
    eyebrow: 'Services',
    heading: 'Shop window',
    highlight: 'to loading dock',
    intro: 'We look at where shoppers drop out, and begin with the step that loses you the most.',
    items: [
      {
        icon: 'store',
        title: 'Custom Storefronts',
        text: 'Product pages that show the texture, the size and the delivery date.',
      },
      {
        icon: 'credit-card',
        title: 'Checkout and Payments',
        text: 'Wallets first, no forced account and no surprise at the total.',
      },
      {
        icon: 'refresh-cw',
        title: 'Platform Moves',
        text: 'Products, customers, reviews and redirects all make the trip.',
      },
      {
        icon: 'smartphone',
        title: 'Shopping Apps',
        text: 'Two-tap reorders and early access for your regulars.',
      },
      {
        icon: 'repeat',
        title: 'Subscriptions',
        text: 'Skip, swap or pause without writing to support.',
      },
      {
        icon: 'package',
        title: 'Inventory Sync',
        text: 'One stock count across your site, shops and marketplaces.',
      },
      {
        icon: 'search',
        title: 'Product SEO',
        text: 'Category pages and shopping feeds that bring unpaid visits.',
      },
      {
        icon: 'chart-line',
        title: 'Conversion Testing',
        text: 'One change at a time, kept only if profit per visit rises.',
      },
    ],
  }),

  section('cards', {
    tone: 'dark',
    layout: 'index',
    eyebrow: 'AI agents',
    heading: 'A sales clerk',
    highlight: 'for every shopper',
    intro:
      'It knows your catalog, your stock and your return policy, and it is as calm on Black Friday as in February.',
    link: link('How our agents work', '/services/ai-agents'),
    image: picture('storefront.webp'),
    items: [
      {
        icon: 'sparkles',
        title: 'Recommendations',
        text: 'Turns “a gift for a cook, under $60” into three things in stock.',
      },
      {
        icon: 'shirt',
        title: 'Size and fit advice',
        text: 'Compares your measurements with what the shopper already owns.',
      },
      {
        icon: 'shopping-cart',
        title: 'Cart recovery',
        text: 'Asks what got in the way before it offers a discount.',
      },
      {
        icon: 'truck',
        title: 'Order tracking',
        text: 'Checks with the carrier and gives a straight answer.',
      },
      {
        icon: 'package',
        title: 'Returns and exchanges',
        text: 'Offers the next size up, then sends the label.',
      },
      {
        icon: 'bell',
        title: 'Restock alerts',
        text: 'Remembers who wanted the green one and tells them first.',
      },
      {
        icon: 'languages',
        title: 'Support in any time zone',
        text: 'Replies in the shopper’s language and passes disputes to you.',
      },
    ],
  }),

  section('projects', {
    eyebrow: 'Portfolio',
    heading: 'Linen, tents,',
    highlight: 'pantry goods and lamps',
    items: [
      {
        client: 'Fennel & Rye, specialty food',
        title: 'A subscription that bends',
        text: 'One text before each box lets customers skip, swap or add a jar. The packing list updates itself.',
        tags: ['Subscriptions', 'Text reminders', 'Shopify'],
        image: picture('dashboard.webp'),
        link: link('View Case Study', '/portfolio'),
      },
      {
        client: 'Wick & Vessel, home decor',
        title: 'One store for retail and trade',
        text: 'Interior designers sign in for their own prices and reorder by room, from the same stock as everyone else.',
        tags: ['Trade pricing', 'Inventory sync', 'BigCommerce'],
        image: picture('storefront.webp'),
        link: link('View Case Study', '/portfolio'),
      },
    ],
    sample: true,
  }),

  section('testimonials', {
    tone: 'tinted',
    eyebrow: 'Clients',
    heading: 'From behind',
    highlight: 'the counter',
    quotes: quotesFrom('loom-and-larch', 'juniper-goods'),
  }),

  section('technologies', {
    eyebrow: 'Technology',
    heading: 'Keep your platform',
    highlight: 'if it works',
    intro: 'Moving is expensive. We suggest it only when the one you have is costing you orders.',
    items: [
      {
        icon: 'store',
        title: 'Platforms',
        tags: ['Shopify', 'WooCommerce', 'BigCommerce', 'Adobe Commerce'],
      },
      {icon: 'app-window', title: 'Storefronts', tags: ['Next.js', 'Hydrogen', 'Sanity']},
      {icon: 'credit-card', title: 'Payments', tags: ['Stripe', 'PayPal', 'Apple Pay', 'Klarna']},
      {icon: 'truck', title: 'Shipping and stock', tags: ['ShipStation', 'EasyPost', 'NetSuite']},
      {icon: 'mail', title: 'Marketing', tags: ['Klaviyo', 'Google Merchant Center', 'Yotpo']},
      {
        icon: 'chart-column',
        title: 'Search and analytics',
        tags: ['Algolia', 'Google Analytics', 'PostHog'],
      },
    ],
  }),

  section('logos', {
    layout: 'badges',
    heading: 'Ready for your biggest day',
    items: [
      {
        icon: 'award',
        title: '50+ ecommerce brands',
        text: 'Launched, moved or sped up since 2020.',
      },
      {icon: 'lock', title: 'PCI DSS payments', text: 'Card numbers never touch your servers.'},
      {icon: 'gauge', title: 'Load tested', text: 'At ten times your busiest hour.'},
      {icon: 'accessibility', title: 'Accessible checkout', text: 'Built to WCAG 2.2 AA.'},
    ],
  }),

  section('callToAction', {
    heading: 'Let us try to buy',
    highlight: 'something from you',
    intro:
      'Before your free call we will shop your store on a phone, and note every place we nearly gave up.',
    buttons: [
      link('Book a Free Consultation', '/consultation'),
      link('Explore AI Agents', '/services/ai-agents'),
    ],
    image: picture('frond.webp'),
  }),
)
