import {use} from 'react'
import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {FormLayout} from '../../ui/forms/form-layout.tsx'
import {useLiveFormProps} from '../../ui/forms/use-live-form-props.tsx'
import {OpensPage} from '../../ui/primitives/opens-page.ts'
import {Stage} from '../../ui/primitives/stage.tsx'
import {LiveForm} from './live-form.tsx'

export function ContactForm(section: SectionProps['contactForm']) {
  const {formTitle, buttonLabel} = section
  const opensPage = use(OpensPage)
  return (
    <FormLayout section={section}>
      <LiveForm {...useLiveFormProps(section)} {...{formTitle, buttonLabel}} />
      {section.image && (
        <div style={{maxWidth: '26rem'}}>
          <Stage picture={section.image} featured eager={opensPage} />
        </div>
      )}
    </FormLayout>
  )
}
