import { useState, type DragEvent } from 'react'

/** Reorders a list by dragging. Returns the props for the row that shows `item` at `index`. */
export function useDragOrder<Item>(onDrop: (dragged: { item: Item; from: number; to: number }) => void) {
  const [drag, setDrag] = useState<{ item: Item; from: number; to: number }>()
  return (item: Item, index: number) => ({
    'data-drop':
      drag?.to === index && drag.from !== index ? (drag.from < index ? 'after' : 'before') : undefined,
    onDragStart: () => setDrag({ item, from: index, to: index }),
    onDragEnd: () => setDrag(undefined),
    onDrop: () => drag && onDrop({ ...drag, to: index }),
    onDragOver(event: DragEvent) {
      if (!drag) return
      event.preventDefault()
      if (drag.to !== index) setDrag({ ...drag, to: index })
    },
  })
}
