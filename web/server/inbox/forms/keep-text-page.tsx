import {renderToStaticMarkup} from 'react-dom/server'
import {FORM_FIELDS, isFormType, type FieldRule} from '../../../../schemas/forms/rules.ts'
import type {Locale} from '../../../../schemas/languages/locale.ts'
import type {Submission} from '../../../ui/view.ts'
import {plainPage} from '../../base/plain-page.ts'

/** The answer to a form with no JavaScript, when its own page cannot be made. No text is lost. */
export function keepTextPage(
  {values, errors, problem}: Submission,
  status: number,
  {language, words}: Locale,
  home: string,
) {
  const {refusals} = words
  if (!problem) {
    const thanks = (
      <>
        <p>{refusals.received}</p>
        <p>
          <a href={home}>{words.frame.home}</a>
        </p>
      </>
    )
    return plainPage(status, refusals.thanks, renderToStaticMarkup(thanks), language)
  }
  const {formType} = values
  const fields = isFormType(formType) ? Object.entries<FieldRule>(FORM_FIELDS[formType]) : []
  const body = renderToStaticMarkup(
    <form method="post">
      <p role="alert">{problem}</p>
      <input type="hidden" name="formType" value={formType} />
      {fields.map(([name, {label, multiline}]) => (
        <p key={name}>
          <label style={{display: 'grid'}}>
            {words.fields[label]}
            {multiline ? (
              <textarea name={name} rows={6} defaultValue={values[name]} />
            ) : (
              <input name={name} defaultValue={values[name]} />
            )}
            {errors[name]}
          </label>
        </p>
      ))}
      {fields.length > 0 ? <button>{refusals.sendAgain}</button> : <p>{refusals.goBack}</p>}
    </form>,
  )
  return plainPage(status, refusals.notSent, body, language)
}
