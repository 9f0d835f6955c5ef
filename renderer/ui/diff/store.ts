import { create } from 'zustand'
import { persist } from 'zustand/middleware'

export const LAYOUTS = ['unified', 'split'] as const

interface Layout {
  layout: (typeof LAYOUTS)[number]
}

export const useDiffLayout = create<Layout>()(
  persist((): Layout => ({ layout: 'unified' }), { name: 'diff-layout' }),
)

export function toggleLayout(): void {
  useDiffLayout.setState(({ layout }) => ({ layout: layout === 'split' ? 'unified' : 'split' }))
}
