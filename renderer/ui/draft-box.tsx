import type { ComponentProps } from 'react'
import { onModEnter } from '#renderer/lib'

interface DraftBoxProps extends Omit<ComponentProps<'textarea'>, 'onChange' | 'onSubmit'> {
  label: string
  onChange(this: void, text: string): void
  onSubmit(this: void): void
}

/** A text area in which Enter is a new line, and Ctrl+Enter or ⌘Enter saves. */
export function DraftBox({ label, onChange, onSubmit, className = '', ...rest }: DraftBoxProps) {
  return (
    <textarea
      className={`input ${className}`}
      aria-label={label}
      onChange={(event) => onChange(event.target.value)}
      onKeyDown={onModEnter(onSubmit)}
      {...rest}
    />
  )
}
