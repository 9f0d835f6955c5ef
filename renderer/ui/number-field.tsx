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
  // `saved` is kept apart from `value`, which lags behind a save that has just been made.
  const fresh = { over: value, text: String(value), saved: String(value) }
  const [draft, setDraft] = useState(fresh)
  const reset = () => setDraft(fresh)
  const isUnsaved = draft.text !== draft.saved
  if (draft.over !== value && !isUnsaved) reset()

  function save(field: HTMLInputElement) {
    if (!isUnsaved || !field.reportValidity()) return
    setDraft({ ...draft, saved: draft.text })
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
        onChange={({ target }) => setDraft({ ...draft, over: value, text: target.value })}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && save(currentTarget)}
        onBlur={({ currentTarget }) => (currentTarget.validity.valid ? save(currentTarget) : reset())}
      />
    </div>
  )
}
