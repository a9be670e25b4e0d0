/** The files in this folder, each with its alternative text. An empty text marks an ornament. */
export const PICTURES = {
  'hero.webp':
    'A fern frond in front of the sun, with a website, a booking chat and a traffic chart',
  'hero-ai-agents.webp':
    'An AI agent answering a late-night chat and booking a table, while it takes a phone call',
  'browser.webp': 'A property website in a browser window, with a mobile speed score of 100',
  'phone.webp': 'Two screens of a clinic app, one to book a visit and one to follow a recovery',
  'search-chart.webp': 'A chart of organic traffic rising, above a list of keyword ranks',
  'chat.webp': 'An AI agent extending a hotel stay by one night in a chat thread',
  'dashboard.webp': 'A client portal with key figures, a bar chart and a list of recent items',
  'uptime.webp': 'A status page showing all systems running with 99.99% uptime',
  'workflow.webp': 'An automated workflow that checks a claim and routes it down one of two paths',
  'street.webp': 'A house, a shop, a clinic, a hotel and a bank side by side under the sun',
  'frond.webp': '',
  'frond-sun.webp': '',
  'cover-leaves.webp': 'Rows of green leaves around a yellow sun',
  'growth-0.webp': '',
  'growth-20.webp': '',
  'growth-40.webp': '',
  'growth-50.webp': '',
  'growth-60.webp': '',
  'growth-80.webp': '',
  'growth-100.webp': '',
  'portrait-maya.webp': 'A line-drawn portrait of Maya',
  'portrait-owen.webp': 'A line-drawn portrait of Owen',
  'portrait-ada.webp': 'A line-drawn portrait of Ada',
  'mark.svg': '',
  'workspace.webp': 'The studio from above, with four desks, a sofa, a meeting table and ferns',
  'calendar.webp': 'A school timetable with a week of lessons in coloured blocks',
  'storefront.webp':
    'An online shop showing a vase, a lamp and a linen set, with two items in the cart',
  'portrait-imani.webp': 'A line-drawn portrait of Imani',
  'portrait-tomas.webp': 'A line-drawn portrait of Tomás',
  'portrait-mei.webp': 'A line-drawn portrait of Mei',
  'portrait-samir.webp': 'A line-drawn portrait of Samir',
  'portrait-noor.webp': 'A line-drawn portrait of Noor',
  'portrait-felix.webp': 'A line-drawn portrait of Felix',
  'portrait-woman-1.webp': 'A line-drawn portrait of a woman with a bob and a collared sweater',
  'portrait-woman-2.webp': 'A line-drawn portrait of a woman with a headband and an open jacket',
  'portrait-woman-3.webp': 'A line-drawn portrait of a woman with a low ponytail and round glasses',
  'portrait-woman-4.webp':
    'A line-drawn portrait of a woman with shoulder-length hair and a jacket with dark lapels',
  'portrait-woman-5.webp':
    'A line-drawn portrait of a woman with a high ponytail and a spotted top',
  'portrait-woman-6.webp': 'A line-drawn portrait of a woman with wavy hair and glasses',
  'portrait-man-1.webp': 'A line-drawn portrait of a man with short hair and a dark tie',
  'portrait-man-2.webp': 'A line-drawn portrait of a man with parted hair and round glasses',
  'portrait-man-3.webp': 'A line-drawn portrait of a man with a moustache and a hooded top',
  'portrait-man-4.webp':
    'A line-drawn portrait of a man with short hair and an open jacket over a dark top',
  'portrait-man-5.webp': 'A line-drawn portrait of a man with a turban, a beard and a tie',
  'portrait-man-6.webp': 'A line-drawn portrait of a man with glasses and an open jacket',
  'hero-services.webp':
    'A project planner offering six services, with a website, an AI agent and search selected',
  'hero-web-development.webp':
    'A bakery website in a browser, with its source code and a speed score of 100',
  'hero-app-development.webp':
    'Two phones, one ordering a coffee and one tracking a run, with a 4.9 store rating',
  'hero-seo.webp':
    'A search results page with a linen shop in first place, beside a chart of rising clicks',
  'hero-software-development.webp':
    'A custom order board with jobs moving from new to shipped, and a note that a release is live',
  'hero-maintenance.webp':
    'A monthly care report with 99.99% uptime, finished updates and backups, and an engineer on call',
  'hero-industries.webp':
    'A row of buildings labelled real estate, retail, healthcare, travel and education',
  'hero-real-estate.webp':
    'A property listing for a three-bedroom house, with a choice of viewing times',
  'hero-ecommerce.webp': 'A shop page selling an armchair, with a chart of the day’s sales',
  'hero-healthcare.webp':
    'A video visit with a doctor, with a heart-rate reading and a prescription sent to the pharmacy',
  'hero-education.webp':
    'An online geometry lesson with a progress bar and a correctly answered quiz',
  'hero-travel.webp': 'A travel site offering a week on an island, with a boarding pass',
  'hero-service-providers.webp':
    'A day of booked jobs for a garden firm, with an accepted quote and a five-star review',
  'hero-about.webp': 'Six members of the team on their weekly video call',
  'hero-why-us.webp':
    'A signed project agreement with four promises ticked, beside a 98% client satisfaction score',
  'hero-portfolio.webp':
    'Three finished projects, a hotel site, a sales dashboard and a clinic app, each with its result',
  'hero-contact.webp': 'A message form ready to send, with a calendar for booking a free call',
  'hero-blog.webp':
    'An article about site speed with a highlighted sentence, and a newsletter sign-up',
  'case-harbor-lane.webp':
    'Harbor Lane’s property search, with listings beside a coastal map of prices',
  'case-loom-and-larch.webp':
    'Loom & Larch’s one-page checkout, with a linen throw and a cushion in the basket',
  'case-saltmarsh-inn.webp':
    'Saltmarsh Inn’s booking page, with the inn by the sea and a lower price for booking direct',
  'case-tern-health.webp':
    'Tern Health’s app on two phones, one choosing a clinician and one charting a knee’s recovery',
  'case-trailhead-tours.webp':
    'Trailhead Tours’ app on two phones, with an offline trail map and a ticket to scan',
  'case-brightwater-plumbing.webp':
    'Brightwater Plumbing’s app on two phones, with an engineer’s route and a signed job sheet',
  'case-northgate-dental.webp':
    'Northgate Dental’s calling agent on a live call, booking a check-up for Tuesday',
  'case-oakhaven-mutual.webp':
    'Oakhaven Mutual’s claims inbox, sorted by an agent into approvals and cases for a person',
  'case-keystone-lettings.webp':
    'Keystone Lettings’ WhatsApp agent asking a tenant questions, beside a card marking her qualified',
  'case-quillon-academy.webp':
    'Quillon Academy’s class timetable, with the parent portal open on a phone',
  'case-ridgeline-freight.webp':
    'Ridgeline Freight’s dispatch dashboard, with trucks on a route map and their arrival times',
  'case-marlow-and-finch.webp':
    'Marlow & Finch’s client portal, with a case’s progress, its documents and a lease to sign',
  'case-juniper-goods.webp':
    'A chart of Juniper Goods’ organic traffic rising 150%, with its tent page ranked first',
  'case-copper-kettle.webp':
    'A local search for coffee with Copper Kettle first on the map, and foot traffic up 40%',
  'case-meridian-tutors.webp':
    'Meridian Tutors’ content plan, with linked maths guides and their rising keyword ranks',
  'post-agent-handover.webp':
    'A yellow sun passing along an arc from a machine’s speech bubble to a person',
  'post-agent-costs.webp':
    'Stacks of coins growing shorter beside a sun-sized coin with a spark on it',
  'post-app-or-website.webp': 'A wide browser window and a tall phone sharing one sun',
  'post-fast-sites.webp': 'A speed dial with its needle swung far to the right',
  'post-content-audit.webp':
    'A stem with strong green leaves, its faded ones pruned and falling away',
  'post-local-search.webp':
    'A large map pin over a small shop, with rings spreading through the neighbourhood',
  'post-build-or-buy.webp': 'A shelf of identical boxes beside a tower built from different shapes',
  'post-backups.webp':
    'Three stacked copies of a data store inside a circling arrow, above an unbroken row of bars',
  'cover-privacy.webp': 'A keyhole in a yellow sun, sheltered by leaves',
  'cover-terms.webp': 'A pair of scales holding a leaf and a sun in balance',
  'cover-cookies.webp': 'Rows of round biscuits, a yellow one with a bite taken out',
  'cover-disclaimer.webp':
    'A large asterisk of leaves, with a sun half hidden behind bands of mist',
  'cover-refunds.webp': 'A yellow coin carried back along a returning arrow',
  'workspace-meeting.webp':
    'A meeting room from above, with a long table, six chairs, a wall screen and a whiteboard',
  'workspace-kitchen.webp':
    'The studio kitchen from above, with green cupboards, a coffee machine and stools around an island',
  'workspace-terrace.webp':
    'A roof terrace from above, with a parasol over a table, a bench, string lights and planters of ferns',
  'map.webp':
    'A drawn street map with a pin on the studio, between a park, a station and the river',
} as const
