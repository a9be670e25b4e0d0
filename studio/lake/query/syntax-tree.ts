import type {ExprNode, ObjectAttributeNode} from 'groq-js'

type Visit = (node: ExprNode) => ExprNode

function mapAttribute(attribute: ObjectAttributeNode, visit: Visit): ObjectAttributeNode {
  return attribute.type === 'ObjectConditionalSplat'
    ? {...attribute, condition: visit(attribute.condition), value: visit(attribute.value)}
    : {...attribute, value: visit(attribute.value)}
}

/** A copy of the node, with `visit` applied to each direct child. */
export function mapChildren(node: ExprNode, visit: Visit): ExprNode {
  switch (node.type) {
    case 'AccessAttribute':
      return node.base ? {...node, base: visit(node.base)} : node
    case 'AccessElement':
    case 'ArrayCoerce':
    case 'Asc':
    case 'Deref':
    case 'Desc':
    case 'Group':
    case 'Neg':
    case 'Not':
    case 'Pos':
    case 'Slice':
      return {...node, base: visit(node.base)}
    case 'Filter':
    case 'FlatMap':
    case 'Map':
    case 'Projection':
      return {...node, base: visit(node.base), expr: visit(node.expr)}
    case 'And':
    case 'OpCall':
    case 'Or':
      return {...node, left: visit(node.left), right: visit(node.right)}
    case 'InRange':
      return {...node, base: visit(node.base), left: visit(node.left), right: visit(node.right)}
    case 'FuncCall':
      return {...node, args: node.args.map(visit)}
    case 'PipeFuncCall':
      return {...node, base: visit(node.base), args: node.args.map(visit)}
    case 'Array':
      return {...node, elements: node.elements.map((item) => ({...item, value: visit(item.value)}))}
    case 'Object':
      return {
        ...node,
        attributes: node.attributes.map((attribute) => mapAttribute(attribute, visit)),
      }
    case 'Select':
      return {
        ...node,
        alternatives: node.alternatives.map((alternative) => ({
          ...alternative,
          condition: visit(alternative.condition),
          value: visit(alternative.value),
        })),
        ...(node.fallback && {fallback: visit(node.fallback)}),
      }
    case 'Context':
    case 'Everything':
    case 'Parameter':
    case 'Parent':
    case 'SelectorFuncCall':
    case 'SelectorNested':
    case 'This':
    case 'Tuple':
    case 'Value':
      break
  }
  return node
}

export function childrenOf(node: ExprNode): ExprNode[] {
  const children: ExprNode[] = []
  mapChildren(node, (child) => {
    children.push(child)
    return child
  })
  return children
}

export function contains(node: ExprNode, type: ExprNode['type']): boolean {
  return node.type === type || childrenOf(node).some((child) => contains(child, type))
}

/** The arguments, if the node calls the function with this full name, such as `text::query`. */
export function argumentsOf(node: ExprNode, name: string): ExprNode[] | undefined {
  return node.type === 'FuncCall' && `${node.namespace}::${node.name}` === name
    ? node.args
    : undefined
}

export function arrayOf(items: readonly ExprNode[]): ExprNode {
  return {
    type: 'Array',
    elements: items.map((value) => ({type: 'ArrayElement', value, isSplat: false})),
  }
}

export const isNativeCall = (node: ExprNode) =>
  node.type === 'OpCall' &&
  node.left.type === 'Value' &&
  Array.isArray(node.left.value) &&
  Object.hasOwn(node.left.value, 'concat')

/**
 * A node that calls our own function with the values of `args`. groq-js cannot be given new
 * functions, but it adds two arrays by calling `concat` on the left one, and that can be ours.
 */
export function nativeCall(
  args: readonly ExprNode[],
  call: (values: unknown[]) => unknown,
): ExprNode {
  const callee = Object.assign([], {concat: call})
  return {type: 'OpCall', op: '+', left: {type: 'Value', value: callee}, right: arrayOf(args)}
}
