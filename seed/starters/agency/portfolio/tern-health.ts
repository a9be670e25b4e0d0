import {idOfPath} from '../../builders/links.ts'
import {caseStudy} from '../builders/articles.ts'
import {h2, p} from '../../builders/text.ts'

export const ternHealth = caseStudy(
  'tern-health',
  {
    title: 'Three taps to an appointment',
    client: 'Tern Health',
    industry: 'Healthcare',
    category: 'app',
    pages: [{_ref: idOfPath('/industries/healthcare')}],
    order: 4,
    summary:
      'A clinic app that books visits and guides recovery at home, so the front desk can look after the waiting room.',
    results: [
      {figure: '45%', label: 'fewer front-desk calls'},
      {figure: '4.9', label: 'rating in the app stores'},
      {figure: '14', label: 'weeks from sketch to approval'},
    ],
    technologies: ['React Native', 'TypeScript', 'HL7 FHIR', 'Node.js', 'PostgreSQL', 'AWS'],
  },
  h2('Two questions, all day long'),
  p(
    'We spent three days behind Tern Health’s front desk with a tally sheet. Most callers wanted one of two things: to make or move an appointment, or to be reminded how an exercise went. Meanwhile, patients on crutches stood at the counter waiting for the receptionist to hang up.',
  ),
  h2('An app with two jobs'),
  p(
    'The [mobile app](/services/app-development) does those two things and little else. Patients see who is free, choose a time and confirm, and the visit goes straight into the clinic’s records system. After treatment, the home screen becomes a recovery plan, with a short video for each exercise and a chart of progress.',
  ),
  p(
    'Health data is encrypted in transit and at rest, and every view of a record is logged. Reminders on the lock screen never name a condition or a clinician.',
  ),
  h2('Why we removed the streaks'),
  p(
    'Our first design rewarded patients for exercising every day without a break. In the pilot, the clinical director noticed two of them working a swollen knee to keep a streak alive. We took the feature out that week. Rest days now count as part of the plan, and a high pain score pauses the exercises and alerts the physical therapist.',
  ),
  h2('A quieter front desk'),
  p(
    'Calls fell 45% within four months, and the app holds a 4.9 rating. Patients who prefer the phone still use it, and now get through. Therapists open each session already knowing how the week went.',
  ),
)
