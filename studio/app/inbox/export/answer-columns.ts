import type {Choice} from '../../../../schemas/forms/spec.ts'
import {isSlotQuestion, RELEASED_FIELDS} from '../../../../schemas/forms/standard-forms.ts'
import {answersOf} from '../../../../schemas/inbox/describe-lead.ts'
import type {Answer, Lead} from '../../../../schemas/inbox/documents.ts'
import {listAt, stringAt} from '../../../../schemas/rules/records.ts'

/** Whether the columns that every export has say it in full. */
function isInFixedColumn({name, text}: Answer, lead: Lead) {
  if (!listAt(RELEASED_FIELDS, lead.formType).includes(name)) return false
  const isCoded = isSlotQuestion({name}) || name === 'projectType' || name === 'budget'
  return isCoded || stringAt(lead, name) === text
}

/** A column for each label. Forms share it, but two fields of one form never do. */
export function answerColumns(leads: Lead[], choices: Choice[], fixed: string[]) {
  const taken = new Set(fixed)
  const namesUnder = new Map<string, string[]>()
  const columns = new Map<string, {title: string; cells: Map<Lead, string>}>()

  function newColumn(label: string) {
    const base = fixed.includes(label) ? `${label} (answer)` : label
    let title = base
    for (let count = 2; taken.has(title); count++) title = `${base} (${count})`
    taken.add(title)
    return {title, cells: new Map<Lead, string>()}
  }

  for (const lead of leads) {
    for (const answer of answersOf(lead, choices)) {
      if (isInFixedColumn(answer, lead)) continue
      const {name, label, text} = answer
      const asked = JSON.stringify([lead.form, label])
      const names = [...new Set([...(namesUnder.get(asked) ?? []), name])]
      namesUnder.set(asked, names)
      const id = `${names.indexOf(name)} ${label}`
      const column = columns.get(id) ?? newColumn(label)
      columns.set(id, column)
      column.cells.set(lead, text)
    }
  }
  return [...columns.values()].map(
    ({title, cells}) => [title, (lead: Lead) => cells.get(lead)] as const,
  )
}
