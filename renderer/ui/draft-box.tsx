import type { ComponentProps, KeyboardEvent } from 'react'
import { hasMod, isEnter } from '#renderer/lib'

interface DraftBoxProps extends Omit<ComponentProps<'textarea'>, 'onChange' | 'onSubmit'> {
  label: string
  onChange(this: void, text: string): void
  onSubmit(this: void): void
}

/** A text area in which Enter is a new line, and Ctrl+Enter or ⌘Enter saves. */
export function DraftBox({ label, onChange, onSubmit, className = '', ...rest }: DraftBoxProps) {
  function onKeyDown(event: KeyboardEvent) {
    if (!isEnter(event) || !hasMod(event)) return
    event.preventDefault()
    onSubmit()
  }
  return (
    <textarea
      className={`input ${className}`}
      aria-label={label}
      onChange={(event) => onChange(event.target.value)}
      onKeyDown={onKeyDown}
      {...rest}
    />
  )
}
