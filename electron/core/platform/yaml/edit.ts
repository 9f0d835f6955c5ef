// Edits YAML by splicing its source, so that every other byte stays as the user wrote it.
import { isDeepStrictEqual } from 'node:util'
import { isCollection, isMap, isScalar, isSeq, type Pair, type YAMLMap, type YAMLSeq } from 'yaml'
import { isRecord, lineEndOf, valueAt, type Json } from '#shared/lib'
import { failure } from '#shared/problems'
import { needsBlock, printBlock, printFlowPair, printInline } from './print.ts'
import { parseYaml, YamlError } from './read.ts'
import {
  afterColon,
  columnOf,
  commentsIn,
  endOf,
  insertLines,
  isBlank,
  removeFlowItem,
  removeLines,
  splice,
  startOf,
} from './source.ts'

type Path = readonly string[]

export function setYaml(text: string, path: Path, value: Json): string {
  const before = parseYaml(text).value
  if (isDeepStrictEqual(valueAt(before, path), value)) return text
  return checked(path, withValue(before, path, value), () => spliceValue(text, path, value))
}

export function unsetYaml(text: string, path: Path): string {
  const { document, value: before } = parseYaml(text)
  if (valueAt(before, path) === undefined) return text
  return checked(path, withValue(before, path, undefined), () => {
    const { map, pair } = descend(document.contents, path)
    if (!map || !pair) return text
    // Left blank, the section would read as null and hide Hermes's defaults.
    if (map.items.length === 1 && path.length > 1) return spliceValue(text, path.slice(0, -1), {})
    return map.flow ? removeFlowItem(text, map.items, map.items.indexOf(pair)) : removeLines(text, pair)
  })
}

/** An edit is accepted only if it reads back as intended, since anchors and aliases can spread it. */
function checked(path: Path, expected: unknown, edit: () => string): string {
  try {
    const edited = edit()
    if (isDeepStrictEqual(parseYaml(edited).value ?? {}, expected)) return edited
  } catch (error) {
    if (!(error instanceof YamlError)) throw error
  }
  throw failure('configEditUnsafe', { key: path.join('.') })
}

export function withValue(root: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value
  const { [key]: _, ...others } = isRecord(root) ? root : {}
  const child = withValue(valueAt(root, [key]), rest, value)
  return child === undefined ? others : { ...others, [key]: child }
}

function nest(path: Path, value: Json): Json {
  return path.reduceRight<Json>((inner, key) => ({ [key]: inner }), value)
}

/** Follows a path as far as the document has it. `rest` is the part below `pair`, or below `map`. */
function descend(node: unknown, path: Path): { map?: YAMLMap; pair?: Pair; rest: Path } {
  if (!isMap(node)) return { rest: path }
  const pair = node.items.find(({ key }) => isScalar(key) && key.source === path[0])
  if (!pair) return { map: node, rest: path }
  const rest = path.slice(1)
  const hasEntries = isMap(pair.value) && pair.value.items.length > 0
  return rest.length > 0 && hasEntries ? descend(pair.value, rest) : { map: node, pair, rest }
}

function spliceValue(text: string, path: Path, value: Json): string {
  const { document, value: before } = parseYaml(text)
  const { map, pair, rest } = descend(document.contents, path)
  if (!map || !pair) return addKey(text, map ?? document.contents, rest, value)

  if (rest.length > 0) {
    const reached = path.slice(0, -rest.length)
    const held = valueAt(before, reached)
    if (held !== null && !isRecord(held)) throw failure('configNotASection', { key: reached.join('.') })
  } else if (isSeq(pair.value) && Array.isArray(value)) {
    const stepped = stepTowards(text, pair.value, value)
    if (stepped) return setYaml(stepped, path, value)
  }
  return replaceValue(text, map, pair, nest(rest, value))
}

function addKey(text: string, parent: unknown, [key = '', ...rest]: Path, value: Json): string {
  const child = nest(rest, value)
  if (isMap(parent) && parent.items.length > 0) {
    const end = endOf(text, parent.items.at(-1))
    if (parent.flow) return splice(text, end, end, `, ${printFlowPair(key, child)}`)
    return insertLines(text, end, printBlock({ [key]: child }, columnOf(text, parent.items[0]), stepOf(text)))
  }
  const lineEnd = lineEndOf(text)
  const kept = isBlank(parent) ? text : splice(text, startOf(parent), endOf(text, parent))
  const marker = kept.search(/^\.\.\.(\s|$)/m)
  if (marker >= 0) return addKey(kept.slice(0, marker), null, [key, ...rest], value) + kept.slice(marker)
  const separator = kept === '' || /[\r\n]$/.test(kept) ? '' : lineEnd
  return kept + separator + printBlock({ [key]: child }, 0, 2).join(lineEnd) + lineEnd
}

function replaceValue(text: string, map: YAMLMap, pair: Pair, value: Json): string {
  const old = pair.value
  const colon = afterColon(text, pair)
  const keepsFlow = map.flow || (isCollection(old) && old.flow && Array.isArray(value))
  const asBlock = needsBlock(value) && !keepsFlow

  const onOwnLines = isCollection(old) && !old.flow
  const end = endOf(text, pair)
  const isTagged = isScalar(old) && old.tag !== undefined
  const inPlace = !asBlock && !onOwnLines && !isBlank(old) && !isTagged
  if (inPlace && (map.flow || commentsIn(text, startOf(old), end).length === 0)) {
    return splice(text, startOf(old), end, printInline(value, map.flow))
  }
  const comments = commentsIn(text, colon, end).map((comment) => ` ${comment}`)
  const cleared = onOwnLines
    ? removeLines(text, old)
    : splice(text, colon, end, comments.join(lineEndOf(text)))
  if (!asBlock) return splice(cleared, colon, colon, ` ${printInline(value, map.flow)}`)
  return insertLines(cleared, colon, printBlock(value, columnOf(text, pair) + stepOf(text), stepOf(text)))
}

/** Replaces, removes or appends one item, so that the others keep their quotes and comments. */
function stepTowards(text: string, list: YAMLSeq, wanted: Json[]): string | undefined {
  const { items } = list
  const values = items.map((item) => (isScalar(item) ? item.value : undefined))
  const unwanted = values.findIndex((value) => !wanted.some((item) => item === value))
  const successor = wanted[unwanted]
  if (wanted.length === items.length && typeof successor === 'string' && !values.includes(successor))
    return splice(
      text,
      startOf(items[unwanted]),
      endOf(text, items[unwanted]),
      printInline(successor, list.flow),
    )
  if (unwanted >= 0 && items.length > 1) {
    return list.flow ? removeFlowItem(text, items, unwanted) : removeLines(text, items[unwanted])
  }

  const next = wanted[items.length]
  if (items.length === 0 || next === undefined || values.some((value, at) => value !== wanted[at])) {
    return undefined
  }
  const end = endOf(text, items.at(-1))
  if (list.flow) return splice(text, end, end, `, ${printInline(next, true)}`)
  return insertLines(text, end, printBlock([next], columnOf(text, list), 0))
}

/** The file's own indentation. */
function stepOf(text: string): number {
  return /^( +)[^\s#-]/m.exec(text)?.[1]?.length ?? 2
}
