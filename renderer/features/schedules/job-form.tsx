import { BookOpen, Cpu, FolderOpen, X, type LucideIcon } from 'lucide-react'
import { useId, useState } from 'react'
import { ModelPicker } from '#renderer/features/models/model-picker.tsx'
import { call, MOD, onModEnter, preventingDefault, t, useAction } from '#renderer/lib'
import { bringIntoView, Button, Dialog, Field, IconButton, ProblemNotice, TextField } from '#renderer/ui'
import type { Input } from '#shared/ipc'
import type { ModelChoice } from '#shared/models'
import type { Job } from '#shared/schedules'
import { SkillsDialog } from './skills-dialog.tsx'
import { chooseJob } from './store.ts'
import { TimingFields } from './timing-fields.tsx'
import { timingOf, whenOf } from './timing.ts'

type Draft = Input<'schedules.save'>['draft']

const NONE: string[] = []

interface Props {
  profile: string
  zone: string
  /** Undefined when adding a job. */
  job?: Job
  onClose(this: void): void
}

export function JobForm({ profile, zone, job, onClose }: Props) {
  const formId = useId()
  const [initial] = useState(() => timingOf(job?.schedule, zone))
  const [timing, setTiming] = useState(initial)
  // Only edited fields are saved, so that Hermes's concurrent changes to the others are kept.
  const [draft, setDraft] = useState<Draft>({})
  const [picker, setPicker] = useState<'skills' | 'model'>()
  const saving = useAction()
  const { name = '', prompt = '', skills = NONE, model, provider, workdir } = { ...job, ...draft }
  const repeat = draft.repeat ?? (job?.schedule?.kind === 'once' ? 0 : job?.repeat.times)

  function change(more: Draft) {
    saving.clear()
    setDraft((before) => ({ ...before, ...more }))
    setPicker(undefined)
  }
  const chooseModel = (choice?: ModelChoice) =>
    change({ model: choice?.model ?? '', provider: choice?.provider ?? '' })
  const pickFolder = () =>
    saving.run(() => call('schedules.pickFolder', {}).then((path) => path && change({ workdir: path })))

  function save() {
    const when = job && whenOf(timing) === whenOf(initial) ? undefined : whenOf(timing)
    const whole = { ...draft, when, repeat: timing.kind === 'once' ? undefined : draft.repeat }
    saving.run(async () => {
      chooseJob(profile, await call('schedules.save', { profile, id: job?.id, draft: whole }))
      onClose()
    })
  }

  return (
    <Dialog
      title={t(job ? 'schedules.form.editTitle' : 'schedules.add')}
      onClose={onClose}
      action={
        <Button tone="primary" type="submit" form={formId} busy={saving.busy} shortcut={`${MOD}↵`}>
          {t(job ? 'common.save' : 'common.add')}
        </Button>
      }
    >
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- the key is pressed in its fields */}
      <form
        id={formId}
        className="stack job-form"
        noValidate
        onKeyDown={onModEnter(save)}
        onSubmit={preventingDefault(save)}
      >
        <Field label={t('schedules.prompt')}>
          {(id) => (
            <textarea
              id={id}
              className="input"
              placeholder={t('schedules.form.promptHint')}
              value={prompt}
              onChange={(event) => change({ prompt: event.target.value })}
            />
          )}
        </Field>
        <TextField
          label={t('schedules.form.name')}
          placeholder={t('schedules.form.nameHint')}
          value={name}
          onChange={(value) => change({ name: value })}
        />
        <TimingFields
          profile={profile}
          zone={zone}
          timing={timing}
          onChange={(next) => {
            saving.clear()
            setTiming(next)
          }}
        >
          {timing.kind !== 'once' && (
            <TextField
              label={t('schedules.form.limit')}
              className="input run-limit"
              inputMode="numeric"
              maxLength={9}
              placeholder={t('schedules.form.noLimit')}
              value={repeat || ''}
              onChange={(value) => change({ repeat: Number(value.replace(/\D/g, '')) })}
            />
          )}
        </TimingFields>
        <div className="form-row even">
          <Chooser
            icon={BookOpen}
            label={t('schedules.skills')}
            value={skills.join(', ') || t('schedules.pinnedOnly')}
            onClick={() => setPicker('skills')}
          />
          <Chooser
            icon={Cpu}
            label={t('schedules.model')}
            value={model || provider || t('schedules.profileModel')}
            onClick={() => setPicker('model')}
          />
        </div>
        <div className="form-row">
          <Chooser
            icon={FolderOpen}
            label={t('schedules.folder')}
            value={workdir || t('schedules.profileFolder')}
            onClick={pickFolder}
          />
          {workdir && (
            <IconButton
              icon={X}
              label={t('schedules.form.clearFolder')}
              onClick={() => change({ workdir: '' })}
            />
          )}
        </div>
      </form>
      {saving.problem && (
        <div ref={bringIntoView}>
          <ProblemNotice problem={saving.problem} isInForm />
        </div>
      )}
      {picker === 'skills' && (
        <SkillsDialog
          profile={profile}
          chosen={skills}
          onChoose={(refs) => change({ skills: refs })}
          onClose={() => setPicker(undefined)}
        />
      )}
      {picker === 'model' && (
        <ModelPicker
          profile={profile}
          held={{
            title: t('schedules.form.modelTitle'),
            choice: model ? { model, provider: provider ?? '' } : undefined,
            onChoose: chooseModel,
          }}
          onClose={() => setPicker(undefined)}
        />
      )}
    </Dialog>
  )
}

interface ChooserProps {
  icon: LucideIcon
  label: string
  value: string
  onClick(this: void): void
}

function Chooser({ icon, label, value, onClick }: ChooserProps) {
  return (
    <Field label={label}>
      {(id) => (
        <Button id={id} className="chooser" icon={icon} label={`${label}: ${value}`} onClick={onClick}>
          <span className="clip">{value}</span>
        </Button>
      )}
    </Field>
  )
}
