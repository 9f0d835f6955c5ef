import { readdirSync, readFileSync } from 'node:fs'

export const TRIES = Number(process.env.TRIES ?? 10)

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[sorted.length >> 1] + sorted[(sorted.length - 1) >> 1]) / 2
}

/** Runs the contenders in turn, so that they share the machine's moods. The first rounds only warm up. */
export async function medians(contenders, { warmUps = 1 } = {}) {
  const rounds = []
  for (let round = 0; round < warmUps + TRIES; round++) {
    const results = []
    for (const contender of contenders) results.push(await contender())
    rounds.push(results)
  }
  const warm = rounds.slice(warmUps)
  return contenders.map((_, at) =>
    Object.fromEntries(
      Object.keys(warm[0][at]).map((key) => [key, median(warm.map((results) => results[at][key]))]),
    ),
  )
}

function read(path) {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    return ''
  }
}

const statOf = (pid) =>
  read(`/proc/${pid}/stat`)
    .replace(/^.*\) /s, '')
    .split(' ')

function treeOf(root) {
  const children = Map.groupBy(
    readdirSync('/proc').filter((name) => /^\d+$/.test(name)),
    (pid) => statOf(pid)[1],
  )
  const below = (pid) => [pid, ...(children.get(pid) ?? []).flatMap(below)]
  return below(String(root))
}

const sumOver = (root, of) => treeOf(root).reduce((sum, pid) => sum + (of(pid) || 0), 0)

/** Of a process and all below it. */
export const pssMb = (root) =>
  sumOver(root, (pid) => Number(/^Pss:\s+(\d+)/m.exec(read(`/proc/${pid}/smaps_rollup`))?.[1]) / 1024)
/** The sum of each process's own peak. */
export const peakMb = (root) =>
  sumOver(root, (pid) => Number(/^VmHWM:\s+(\d+)/m.exec(read(`/proc/${pid}/status`))?.[1]) / 1024)
export const cpuMs = (root) =>
  sumOver(root, (pid) => 10 * (Number(statOf(pid)[11]) + Number(statOf(pid)[12])))

/** One line of the report. The ratio of `ours` to `other` must not pass `most`. */
export const row = (work, unit, ours, other, most) => ({
  isMet: ours / other <= most,
  line: `${work}: ${ours.toFixed(1)} / ${other.toFixed(1)} ${unit} = ${(ours / other).toFixed(3)} (at most ${most})`,
})
