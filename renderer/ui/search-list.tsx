import { Command } from 'cmdk'
import { Search } from 'lucide-react'
import type { KeyboardEventHandler, ReactNode } from 'react'

interface SearchListProps {
  className: string
  label: string
  typed: string
  onType(this: void, typed: string): void
  onKeyDown?: KeyboardEventHandler
  /** A `Command.List`, which the caller has filtered. */
  children: ReactNode
}

export function SearchList({ className, label, typed, onType, onKeyDown, children }: SearchListProps) {
  return (
    <Command
      className={`${className} search-list stack`}
      label={label}
      shouldFilter={false}
      vimBindings={false}
      loop
    >
      <div className="search">
        <Search />
        <Command.Input
          className="input"
          placeholder={label}
          value={typed}
          onValueChange={onType}
          onKeyDown={onKeyDown}
        />
      </div>
      {children}
    </Command>
  )
}
