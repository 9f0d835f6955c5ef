import { Copy } from 'lucide-react'
import { useState } from 'react'
import { call, t } from '#renderer/lib'
import { Button, Dialog, report, toast, VisibleText } from '#renderer/ui'
import { prefixTokens, sectionText, type Prefix } from '#shared/chat'
import { estimateTokens } from '#shared/lib'

interface InspectorProps {
  prefix: Prefix
  isFrozen: boolean
  onClose(this: void): void
}

/** The exact prefix, section by section. */
export function Inspector({ prefix, isFrozen, onClose }: InspectorProps) {
  const [chosen, setChosen] = useState(0)
  const parts = [
    ...prefix.sections.map((section) => {
      const text = sectionText(prefix, section)
      const { kind, name, source, sha256 } = section
      return {
        kind: t(`inspector.kinds.${kind}`),
        name: source ? name : undefined,
        source,
        sha256,
        text,
        tokens: estimateTokens(text),
      }
    }),
    {
      kind: t('inspector.kinds.tools'),
      name: undefined,
      source: undefined,
      sha256: undefined,
      text: JSON.stringify(prefix.tools, null, 2),
      tokens: estimateTokens(JSON.stringify(prefix.tools)),
    },
  ]
  const part = parts[chosen] ?? parts[0]
  const copy = () =>
    report(call('app.copy', { text: prefix.system }).then(() => toast(t('inspector.copied'))))

  return (
    <Dialog wide title={t(isFrozen ? 'inspector.title' : 'inspector.titleNew')} onClose={onClose}>
      <div className="row">
        <div className="grow lines">
          <p>{t(isFrozen ? 'inspector.total' : 'inspector.totalNew', { count: prefixTokens(prefix) })}</p>
          <code className="muted clip">SHA-256 {prefix.sha256}</code>
        </div>
        <Button icon={Copy} onClick={copy}>
          {t('inspector.copy')}
        </Button>
      </div>
      <div className="inspector framed-split">
        <ol className="plain-list" aria-label={t('inspector.sections')}>
          {parts.map((item, index) => (
            <li key={index}>
              <button
                type="button"
                className="list-row"
                data-current={item === part}
                aria-current={item === part}
                onClick={() => setChosen(index)}
              >
                <span className="grow lines">
                  <span className="clip">{item.name ?? item.kind}</span>
                  <span className="muted small clip">{item.name ? item.kind : t('inspector.builtIn')}</span>
                </span>
                <span className="muted small figures">{t('common.tokens', { count: item.tokens })}</span>
              </button>
            </li>
          ))}
        </ol>
        {part && (
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it
          <section key={chosen} className="stack" tabIndex={0} aria-label={part.name ?? part.kind}>
            {part.sha256 && (
              <header className="lines muted">
                {part.source && <code className="verbatim">{part.source}</code>}
                <code className="verbatim">SHA-256 {part.sha256}</code>
              </header>
            )}
            <pre className="verbatim">
              <VisibleText text={part.text} />
            </pre>
          </section>
        )}
      </div>
    </Dialog>
  )
}
