import { MessageCircleQuestionMark } from 'lucide-react'
import { useState } from 'react'
import { call, preventingDefault, t, useAction } from '#renderer/lib'
import { Button, firstClick, ProblemNotice, Switch } from '#renderer/ui'
import type { FormField, FormValues, OpenQuestion, PermissionAnswer } from '#shared/permissions'

type Form = OpenQuestion & { kind: 'form' }
type Answer = FormValues[string] | undefined

const isGiven = (value: Answer) =>
  value !== undefined && value !== '' && !(Array.isArray(value) && value.length === 0)

/** A question from the agent, or a server's request for input. */
export function FormCard({ question, ...place }: { profile: string; sessionId: string; question: Form }) {
  const { id, server, message, fields } = question
  const action = useAction()
  const [values, setValues] = useState<Record<string, Answer>>(() =>
    Object.fromEntries(
      fields.map(({ name, initial, type }) => [name, initial ?? (type === 'boolean' ? false : undefined)]),
    ),
  )
  const give = (answer: PermissionAnswer) =>
    action.run(() => call('workspace.answer', { ...place, id, answer }))
  function submit(given: typeof values) {
    const filled = fields.flatMap(({ name, type }) =>
      isGiven(given[name]) ? [[name, type === 'number' ? Number(given[name]) : given[name]]] : [],
    )
    give({ values: Object.fromEntries(filled) })
  }
  const title = server ? t('work.serverAsks', { server }) : t('work.agentAsks')

  return (
    <form className="question stack" aria-label={title} onSubmit={preventingDefault(() => submit(values))}>
      <div className="row">
        <MessageCircleQuestionMark className="muted" />
        <h2>{title}</h2>
      </div>
      {message && <p className="verbatim">{message}</p>}
      {fields.map((field) => (
        <FormInput
          key={field.name}
          field={field}
          value={values[field.name]}
          onChange={(value) => setValues({ ...values, [field.name]: value })}
          onPick={fields.length === 1 && !server ? (value) => submit({ [field.name]: value }) : undefined}
        />
      ))}
      <ProblemNotice problem={action.problem} />
      <div className="row">
        <Button
          type="submit"
          tone="primary"
          disabled={fields.some(({ name, isRequired }) => isRequired && !isGiven(values[name]))}
        >
          {t('work.answer')}
        </Button>
        <Button onClick={() => give('deny')}>{t(server ? 'work.decline' : 'work.skip')}</Button>
      </div>
    </form>
  )
}

interface FormInputProps {
  field: FormField
  value: Answer
  onChange(this: void, value: Answer): void
  /** Where one choice is the whole answer. */
  onPick?(this: void, value: string): void
}

function FormInput({
  field: { label, hint, type, choices, isOpen },
  value,
  onChange,
  onPick,
}: FormInputProps) {
  if (type === 'boolean')
    return <Switch label={label} hint={hint} checked={value === true} onChange={onChange} />
  const chosen = [value ?? []].flat().map(String)
  const isListed = (one: string) => choices?.some((choice) => choice.value === one)
  const own = chosen.find((one) => !isListed(one)) ?? ''
  const toggled = (one: string) =>
    chosen.includes(one) ? chosen.filter((other) => other !== one) : [...chosen, one]
  return (
    <fieldset className="form-field stack">
      <legend className="verbatim">{label}</legend>
      {choices && (
        <div className="row wrap">
          {choices.map((choice) => (
            <Button
              key={choice.value}
              aria-pressed={chosen.includes(choice.value)}
              onClick={firstClick(() =>
                type === 'several' ? onChange(toggled(choice.value)) : (onPick ?? onChange)(choice.value),
              )}
            >
              {choice.label}
            </Button>
          ))}
        </div>
      )}
      {(isOpen || !choices) && (
        <input
          className="input"
          type={type === 'number' ? 'number' : 'text'}
          step="any"
          aria-label={choices ? t('work.otherAnswer') : label}
          placeholder={choices && t('work.otherAnswer')}
          value={own}
          onChange={({ target }) =>
            onChange(
              type === 'several' ? [...chosen.filter(isListed), target.value].filter(Boolean) : target.value,
            )
          }
        />
      )}
      {hint && <p className="muted small">{hint}</p>}
    </fieldset>
  )
}
