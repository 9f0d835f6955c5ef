import { useId, useState } from 'react'
import { report } from './toasts.tsx'

interface NumberFieldProps {
  label: string
  hint: string
  value: number
  min: number
  max: number
  onSave(this: void, value: number): Promise<unknown>
}

/** A whole number, saved on Enter and on blur. A rejected value reverts to the saved one. */
export function NumberField({ label, hint, value, min, max, onSave }: NumberFieldProps) {
  const id = useId()
  const [draft, setDraft] = useState({ over: value, text: String(value), isUnsaved: false })
  const reset = () => setDraft({ over: value, text: String(value), isUnsaved: false })
  if (draft.over !== value && !draft.isUnsaved) reset()

  function save(field: HTMLInputElement) {
    // It is not compared with `value`, which lags behind a save that has just been made.
    if (!draft.isUnsaved || !field.reportValidity()) return
    setDraft({ ...draft, isUnsaved: false })
    const saving = onSave(field.valueAsNumber)
    saving.catch(reset)
    report(saving)
  }
  return (
    <div className="row">
      <div className="grow">
        <label htmlFor={id}>{label}</label>
        <p id={`${id}-hint`} className="muted small">
          {hint}
        </p>
      </div>
      <input
        id={id}
        className="input number-field"
        type="number"
        aria-describedby={`${id}-hint`}
        min={min}
        max={max}
        required
        value={draft.text}
        onChange={({ target }) => setDraft({ over: value, text: target.value, isUnsaved: true })}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && save(currentTarget)}
        onBlur={({ currentTarget }) => (currentTarget.validity.valid ? save(currentTarget) : reset())}
      />
    </div>
  )
}
