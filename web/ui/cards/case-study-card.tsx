import type {ListedCaseStudy} from '../../../schemas/values/infer.ts'
import {useWords} from '../language/reading.ts'
import {Tags} from '../primitives/tags.tsx'
import {PictureCard} from './picture-card.tsx'

export const TAGS_ON_A_CARD = 3

export function CaseStudyCard(study: ListedCaseStudy) {
  const {title, client, industry, summary, image, href, technologies} = study
  const [result] = study.results
  return (
    <PictureCard
      title={title}
      about={[client, industry]}
      text={summary}
      image={image}
      standing
      badge={result && `${result.figure} ${result.label}`}
      link={{label: useWords('portfolio').view, href}}
    >
      <Tags tags={technologies} most={TAGS_ON_A_CARD} />
    </PictureCard>
  )
}
