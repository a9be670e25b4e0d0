import {NAMING} from '../../../../schemas/forms/read-questions.ts'
import {renderToStaticMarkup} from 'react-dom/server'
import type {Question} from '../../../../schemas/forms/spec.ts'
import type {Locale} from '../../../../schemas/languages/locale.ts'
import type {Submission} from '../../../ui/view.ts'
import {plainPage} from '../../base/plain-page.ts'

function thanksOf({download}: Submission, {words}: Locale, home: string) {
  const link = download ?? {href: home, label: words.frame.home}
  return (
    <>
      <p>{words.refusals.received}</p>
      <p>
        <a href={link.href}>{link.label}</a>
      </p>
    </>
  )
}

/** Every answer as plain text, which can be sent again as it is. */
function againOf({values, errors, problem}: Submission, {words}: Locale, questions: Question[]) {
  const fields = questions.flatMap((question) =>
    question.kind === 'file'
      ? []
      : [values[question.name] ?? ''].flat().map((value) => ({...question, value})),
  )
  const files = questions.filter(({kind}) => kind === 'file')
  return (
    <form method="post" encType={files.length > 0 ? 'multipart/form-data' : undefined}>
      <p role="alert">{problem}</p>
      {NAMING.map(
        (name) =>
          values[name] && <input key={name} type="hidden" name={name} value={values[name]} />,
      )}
      {fields.map(({name, label, kind, value}) => (
        <p key={name + value}>
          <label style={{display: 'grid'}}>
            {label}
            {kind === 'longText' ? (
              <textarea name={name} rows={6} defaultValue={value} />
            ) : (
              <input name={name} defaultValue={value} />
            )}
            {errors[name]}
          </label>
        </p>
      ))}
      {fields.length > 0 &&
        files.map(({name, label, max}) => (
          <p key={name}>
            <label style={{display: 'grid'}}>
              {label}
              <input type="file" name={name} multiple={Number(max) > 1} />
              {errors[name]}
            </label>
          </p>
        ))}
      {fields.length > 0 ? (
        <button>{words.refusals.sendAgain}</button>
      ) : (
        <p>{words.refusals.goBack}</p>
      )}
    </form>
  )
}

/** The answer to a form with no JavaScript, when its own page cannot be made. No text is lost. */
export function keepTextPage(
  submission: Submission,
  status: number,
  {locale, home, questions}: {locale: Locale; home: string; questions: Question[]},
) {
  const {notSent, thanks} = locale.words.refusals
  const [title, body] = submission.problem
    ? [notSent, againOf(submission, locale, questions)]
    : [thanks, thanksOf(submission, locale, home)]
  return plainPage(status, title, renderToStaticMarkup(body), locale.language)
}
