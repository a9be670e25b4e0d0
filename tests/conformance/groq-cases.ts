import {readFileSync} from 'node:fs'
import {parseAllDocuments} from 'yaml'

const VARIABLE = /~(\w+)~/
const OWN_ID = 'generated'

function* leavesOf(node, parent) {
  const {tests, ...own} = node
  const test = {...parent, ...own, variables: {...parent.variables, ...own.variables}}
  if (test.query !== undefined && ('result' in test || test.valid === false)) yield test
  for (const child of tests ?? []) yield* leavesOf(child, test)
}

/** Every choice of values for the variables that a query uses, directly or through another. */
function* bindingsOf(query, variables, chosen = {}) {
  const [, name] = VARIABLE.exec(query) ?? []
  if (!name) yield chosen
  else if (name in variables) {
    for (const value of [variables[name]].flat()) {
      const text = String(value)
      const filled = query.replaceAll(`~${name}~`, () => text)
      yield* bindingsOf(filled, variables, {...chosen, [name]: text})
    }
  }
}

const fill = (query, values) =>
  VARIABLE.test(query)
    ? fill(
        query.replace(VARIABLE, (_, name) => values[name]),
        values,
      )
    : query

function literalOf(text) {
  try {
    const value = JSON.parse(text)
    return value === Infinity || value === -Infinity ? [] : [value]
  } catch {
    return []
  }
}

/** The same case with its literals moved into a document, which is where the indexes come in. */
function* storedFormsOf(test, template, values) {
  const fields = Object.entries(values).flatMap(([name, text]) =>
    (test.standaloneVariables?.includes(name) ?? true)
      ? literalOf(text).map((value) => [name, value])
      : [],
  )
  if (test.documents || test.valid === false || fields.length === 0) return
  const documents = [
    {_id: OWN_ID, _type: 'case', ...Object.fromEntries(fields.map(([n, v]) => [`v_${n}`, v]))},
  ]
  const using = (chosen, prefix) =>
    fill(template, {...values, ...Object.fromEntries(chosen.map(([n]) => [n, `${prefix}v_${n}`]))})

  if (test.genFetch !== false) {
    yield {...test, documents, query: using(fields, `*[_id == "${OWN_ID}"][0].`)}
  }
  if (typeof test.result !== 'boolean' && test.result !== null) return
  const result = test.result ? [OWN_ID] : []
  for (const field of fields) {
    if (test.genFilter !== false) {
      yield {...test, documents, result, query: `*[${using([field], '')}]._id`}
    }
    if (test.genJoin !== false) {
      const outer = using([field], '').replaceAll(/\bv_/g, '^.v_')
      yield {...test, documents, result, query: `*[0] {"ids": *[${outer}]._id}.ids`}
    }
  }
}

/** Expands one file of the suite, as its README describes. */
export function* casesIn(path) {
  for (const file of parseAllDocuments(readFileSync(path, 'utf8'), {merge: true})) {
    for (const test of leavesOf(file.toJS({maxAliasCount: -1}) ?? {}, {})) {
      const template = String(test.query)
      for (const values of bindingsOf(template, test.variables)) {
        yield {...test, query: fill(template, values)}
        yield* storedFormsOf(test, template, values)
      }
    }
  }
}
