import {use} from 'react'
import type {SectionProps} from '../../../schemas/sections/registry.ts'
import {FormLayout} from '../../ui/forms/form-layout.tsx'
import {useLiveFormProps} from '../../ui/forms/use-live-form-props.tsx'
import {OpensPage} from '../../ui/primitives/opens-page.ts'
import {Stage} from '../../ui/primitives/stage.tsx'
import {LiveForm} from './live-form.tsx'

type Props = SectionProps['contactForm']

function Placed({form: {writtenIn, ...spec}, ...section}: Props & Required<Pick<Props, 'form'>>) {
  const {formTitle, buttonLabel} = section
  const opensPage = use(OpensPage)
  return (
    <FormLayout section={section}>
      <LiveForm {...useLiveFormProps(section, spec)} {...{formTitle, buttonLabel, writtenIn}} />
      {section.image && (
        <div style={{maxWidth: '26rem'}}>
          <Stage picture={section.image} featured eager={opensPage} />
        </div>
      )}
    </FormLayout>
  )
}

export const ContactForm = ({form, ...section}: Props) =>
  form && <Placed {...section} form={form} />
