import { FileText } from 'lucide-react'
import { useId } from 'react'
import { t } from '#renderer/lib'
import {
  Fact,
  FileDiffView,
  Fold,
  LayoutChoice,
  Notice,
  ProblemNotice,
  VisibleText,
  Warnings,
} from '#renderer/ui'
import type { FileDiff } from '#shared/changes'
import type { InstallPreview } from '#shared/install'
import type { Problem } from '#shared/problems'
import { Findings } from './findings.tsx'

/** Past this much text, files open one by one, or the window would stall. */
const OPEN_CHARS = 100_000

interface PreviewProps {
  preview: InstallPreview
  category: string
  /** Why the category that was typed last gave no preview. */
  problem?: Problem
  onCategory(this: void, category: string): void
}

export function Preview({ preview, category, problem, onCategory }: PreviewProps) {
  const categoryId = useId()
  const { name, description, source, commit, action, dir, tokens, files, executables, localEdits, refusal } =
    preview
  return (
    <>
      {preview.upToDate && <Notice tone="good">{t('install.upToDate', { name })}</Notice>}
      {!(preview.upToDate && preview.verdict === 'safe') && <Findings findings={preview.findings} />}
      <ProblemNotice problem={refusal?.code === 'installDangerous' ? undefined : refusal} />
      {action === 'replace' && !preview.upToDate && (
        <Notice tone="warn">{t('install.replaces', { name })}</Notice>
      )}
      {localEdits.length > 0 && (
        <Notice tone="warn">{t('install.localEdits', { files: localEdits.join(', ') })}</Notice>
      )}
      <Warnings problems={preview.warnings} />
      {description && (
        <p className="verbatim">
          <VisibleText text={description} />
        </p>
      )}
      <dl className="facts skill-facts install-facts">
        <Fact name={t('install.from')}>
          {source} {commit && <span className="mono muted">{commit.slice(0, 10)}</span>}
        </Fact>
        <Fact name={t('skills.facts.size')}>{t('common.tokens', { count: tokens })}</Fact>
        {executables.length > 0 && <Fact name={t('install.executables')}>{executables.join(', ')}</Fact>}
        <Fact name={t('install.to')}>{dir}</Fact>
        {action === 'install' && preview.verdict !== 'dangerous' && (
          <>
            <dt>
              <label htmlFor={categoryId}>{t('skills.facts.category')}</label>
            </dt>
            <dd>
              <input
                id={categoryId}
                className="input"
                value={category}
                spellCheck={false}
                placeholder={t('install.noCategory')}
                onChange={(event) => onCategory(event.target.value)}
              />
            </dd>
          </>
        )}
      </dl>
      <ProblemNotice problem={problem} />
      {files.length > 0 && (
        <div className="row">
          <h3 className="grow">
            {t(action === 'install' ? 'install.files' : 'install.changes', { count: files.length })}
          </h3>
          {action !== 'install' && <LayoutChoice />}
        </div>
      )}
      <Files files={files} />
    </>
  )
}

function Files({ files }: { files: FileDiff[] }) {
  const open = openAtFirst(files)
  return files.map((file) =>
    open.has(file) ? (
      <FileDiffView key={file.label} file={file} />
    ) : (
      <Fold key={file.label} icon={<FileText />} title={file.label}>
        <FileDiffView file={file} />
      </Fold>
    ),
  )
}

function openAtFirst(files: FileDiff[]): Set<FileDiff> {
  let chars = 0
  return new Set(
    files.filter(
      ({ before, after }) => (chars += Math.max(before?.length ?? 0, after?.length ?? 0)) <= OPEN_CHARS,
    ),
  )
}
