import { useState } from 'react'
import { offerUndo } from '#renderer/features/approvals'
import { call, isEnter, t, useAction, useRemote } from '#renderer/lib'
import {
  Button,
  Dialog,
  FileDiffView,
  Gauge,
  Notice,
  ProblemNotice,
  saveSettings,
  SelectField,
  Switch,
  TextField,
  useSave,
} from '#renderer/ui'
import { countEntries, MEMORY_FILE_NAMES, MEMORY_KEYS, proposeSplit, serializeEntries } from '#shared/memory'
import type { MemoryFile } from '#shared/memory-editor'
import { saveEdit } from './actions.ts'
import { closeDialog, type FileRef } from './store.ts'

export function ConfigureDialog({ profile, target }: FileRef) {
  const file = useRemote('memory.files', { profile }).value?.[target]
  return file && <ConfigureForm profile={profile} file={file} />
}

function ConfigureForm({ profile, file }: { profile: string; file: MemoryFile }) {
  const { target } = file
  // Until it is touched, a field follows config.yaml.
  const [enabled = file.enabled, setEnabled] = useState<boolean>()
  const [typed = String(file.limit), setTyped] = useState<string>()
  const { run, problem } = useAction()
  const limit = /^[1-9]\d{0,6}$/.test(typed.trim()) ? Number(typed) : undefined

  // Only what was changed is written, so an untouched key goes on following Hermes's default.
  const changes = {
    ...(enabled !== file.enabled && { [`memory.${MEMORY_KEYS[target].enabled}`]: enabled }),
    ...(limit !== file.limit && { [`memory.${MEMORY_KEYS[target].limit}`]: limit }),
  }
  const submit = () => limit && run(() => saveSettings(profile, changes).then(closeDialog))

  return (
    <Dialog
      title={t('memory.configureTitle', { file: MEMORY_FILE_NAMES[target] })}
      onClose={closeDialog}
      action={
        <Button tone="primary" disabled={!limit} onClick={submit}>
          {t('common.save')}
        </Button>
      }
    >
      <Switch
        label={t('memory.enabled')}
        hint={t('memory.enabledHint')}
        checked={enabled}
        onChange={setEnabled}
      />
      <TextField
        label={t('memory.limit')}
        hint={t(limit ? 'memory.limitHint' : 'memory.limitInvalid')}
        inputMode="numeric"
        aria-invalid={!limit}
        value={typed}
        onChange={setTyped}
        onKeyDown={(event) => isEnter(event) && submit()}
      />
      <Gauge target={target} entries={file.entries} limit={limit ?? file.limit} />
      <ProblemNotice problem={problem} />
    </Dialog>
  )
}

export function ConvertDialog({ profile, target }: FileRef) {
  const { value: options, problem } = useRemote('memory.conversions', { profile, target })
  const [encoding, setEncoding] = useState<string>()
  const converting = useAction()
  const chosen = options?.find((option) => option.encoding === encoding) ?? options?.[0]
  const convert = () =>
    chosen && converting.run(() => call('memory.convert', { profile, target, ...chosen }).then(closeDialog))

  return (
    <Dialog
      title={t('memory.convertTitle', { file: MEMORY_FILE_NAMES[target] })}
      onClose={closeDialog}
      action={
        <Button tone="primary" disabled={!chosen} onClick={convert}>
          {t('memory.convertNow')}
        </Button>
      }
    >
      {options?.length === 0 && <Notice tone="warn">{t('memory.noConversion')}</Notice>}
      {chosen && (
        <>
          <SelectField
            label={t('memory.encoding')}
            hint={t('memory.convertHint')}
            value={chosen.encoding}
            onChange={setEncoding}
          >
            {options?.map((option) => (
              <option key={option.encoding}>{option.encoding}</option>
            ))}
          </SelectField>
          <p className="quoted verbatim">{chosen.text}</p>
        </>
      )}
      <ProblemNotice problem={converting.problem ?? problem} />
    </Dialog>
  )
}

export function SplitDialog({
  profile,
  target,
  entry,
  entries,
}: FileRef & { entry: string; entries: string[] }) {
  const parts = proposeSplit(entry) ?? [entry]
  const result = entries.flatMap((other) => (other === entry ? parts : [other]))
  const { save, feedback } = useSave((saved) => {
    offerUndo(profile, saved, t('memory.splitDone', { count: parts.length }))
    closeDialog()
  })
  const split = () =>
    save((acknowledged) =>
      saveEdit(
        { profile, target },
        { action: 'rewrite', base: entries, text: serializeEntries(result) },
        acknowledged,
      ),
    )

  return (
    <Dialog
      title={t('memory.splitTitle')}
      onClose={closeDialog}
      action={
        <Button tone="primary" onClick={split}>
          {t('memory.split')}
        </Button>
      }
    >
      <p>{t('memory.splitText', { chars: countEntries(result) })}</p>
      <FileDiffView
        file={{
          kind: 'memory',
          label: MEMORY_FILE_NAMES[target],
          path: '',
          before: entry,
          after: serializeEntries(parts),
        }}
      />
      {feedback()}
    </Dialog>
  )
}
