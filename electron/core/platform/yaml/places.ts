// For files that people write by hand, whose faults are named by their line.
import { isMap, isNode, isScalar, isSeq, visit, type Document } from 'yaml'
import { parseYaml } from './read.ts'

/** The source offset of a path, or of its deepest part that exists. */
export function offsetOf(document: Document.Parsed, place: readonly PropertyKey[]): number {
  let node: unknown = document.contents
  let offset = document.contents?.range[0] ?? 0
  for (const step of place) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined
    node = pair?.value ?? (isSeq(node) ? node.items[Number(step)] : undefined)
    const mark = pair?.key ?? node
    if (isNode(mark)) offset = mark.range?.[0] ?? offset
  }
  return offset
}

/** Every value is taken as it was typed: YAML would make `no` false, `1.50` 1.5 and `12:30` 750. */
export function parseAsTyped(source: string): Document.Parsed {
  const { document } = parseYaml(source)
  visit(document, {
    Scalar(_, scalar) {
      if (typeof scalar.value !== 'string' && scalar.source !== '<<') scalar.value = scalar.source ?? ''
    },
  })
  return document
}
