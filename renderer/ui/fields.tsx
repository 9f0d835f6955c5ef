import { Search } from 'lucide-react'
import { useId, type ComponentProps, type ReactNode } from 'react'

interface FieldProps {
  label: string
  hint?: string
  /** Gets the id that the label points at. */
  children(this: void, id: string): ReactNode
}

export function Field({ label, hint, children }: FieldProps) {
  const id = useId()
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children(id)}
      {hint && <p className="muted small">{hint}</p>}
    </div>
  )
}

type Labelled = Pick<FieldProps, 'label' | 'hint'>

/** A control's own props, with an `onChange` that gets the value. */
type Control<Tag extends 'input' | 'select'> = Omit<ComponentProps<Tag>, 'onChange'> & {
  onChange(this: void, value: string): void
}

export function TextField({ label, hint, onChange, ...rest }: Labelled & Control<'input'>) {
  return (
    <Field label={label} hint={hint}>
      {(id) => (
        <input id={id} className="input" onChange={({ target }) => onChange(target.value)} {...rest} />
      )}
    </Field>
  )
}

export function SelectField({ label, hint, onChange, ...rest }: Labelled & Control<'select'>) {
  return (
    <Field label={label} hint={hint}>
      {(id) => (
        <select id={id} className="input" onChange={({ target }) => onChange(target.value)} {...rest} />
      )}
    </Field>
  )
}

export function SearchField({ label, onChange, ...rest }: { label: string } & Control<'input'>) {
  return (
    <div className="search grow">
      <Search />
      <input
        className="input"
        type="search"
        aria-label={label}
        placeholder={label}
        onChange={({ target }) => onChange(target.value)}
        {...rest}
      />
    </div>
  )
}

interface SwitchProps {
  label: string
  hint?: string
  checked: boolean
  onChange(this: void, checked: boolean): void
}

export function Switch({ label, hint, checked, onChange }: SwitchProps) {
  const id = useId()
  return (
    <div className="row">
      <div className="grow">
        <label htmlFor={id}>{label}</label>
        {hint && <p className="muted small">{hint}</p>}
      </div>
      <button
        id={id}
        type="button"
        className="switch"
        role="switch"
        aria-label={label}
        aria-checked={checked}
        onClick={() => onChange(!checked)}
      />
    </div>
  )
}

interface ChoiceProps<Value extends string> {
  label: string
  value: Value
  options: readonly Value[]
  name(this: void, option: Value): string
  onChange(this: void, value: Value): void
}

/** A segmented control for a small set of options. */
export function Choice<Value extends string>({ label, value, options, name, onChange }: ChoiceProps<Value>) {
  return (
    <fieldset className="choice" aria-label={label}>
      {options.map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {name(option)}
        </button>
      ))}
    </fieldset>
  )
}
