import type { Profile } from './host.ts'

/** An index that is made again only once its stamp changes. */
export async function keptIndex<Index>(
  { host, dir }: Profile,
  kind: 'notes' | 'skills',
  stamp: string,
  make: () => Promise<Index>,
): Promise<Index> {
  const known = host.indexes.get(`${kind} ${dir}`)
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- each kind has one maker
  if (known?.stamp === stamp) return known.index as Index
  const index = await make()
  host.indexes.set(`${kind} ${dir}`, { stamp, index })
  return index
}

export const dropIndex = ({ host, dir }: Profile, kind: 'notes' | 'skills') =>
  void host.indexes.delete(`${kind} ${dir}`)
