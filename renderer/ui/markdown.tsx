import './markdown.css'
import { memo, useEffect, useRef, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Components, Options } from 'react-markdown'
import remend from 'remend'
import { create } from 'zustand'
import { call, t } from '#renderer/lib'
import { CopyButton } from './copy-button.tsx'
import { drawMarkdown } from './markdown-tree.ts'
import { report } from './toasts.tsx'

/** Only a web address is a link, and it opens in the browser. */
export function WebLink({ href, children }: { href?: string; children?: ReactNode }) {
  if (!href || !/^https?:\/\//i.test(href)) return children
  return (
    <a
      href={href}
      title={href}
      onClick={(event) => {
        event.preventDefault()
        report(call('app.openLink', { url: href }))
      }}
    >
      {children}
    </a>
  )
}

/** Loading an image would tell its server whatever the model put in the address. */
function ImageLink({ src, alt }: { src?: string | Blob; alt?: string }) {
  return (
    <WebLink href={typeof src === 'string' ? src : undefined}>
      {t('common.image', { alt: alt ?? '' })}
    </WebLink>
  )
}

function CodeBlock({ children }: { children?: ReactNode }) {
  const code = useRef<HTMLPreElement>(null)
  useEffect(() => report(loadHighlighter()), [])
  return (
    <div className="code-block">
      <pre ref={code}>{children}</pre>
      {/* Without its last line end, which would run a command as it is pasted. */}
      <CopyButton
        label={t('chat.copyCode')}
        text={() => code.current?.textContent.replace(/\n$/, '') ?? ''}
      />
    </div>
  )
}

const useHighlighter = create<{ plugins?: Options['rehypePlugins'] }>(() => ({}))

/** The grammars are large, so they come with the first code block, and are set up once. */
async function loadHighlighter(): Promise<void> {
  const { default: rehypeHighlight } = await import('rehype-highlight')
  if (useHighlighter.getState().plugins) return
  const highlight = rehypeHighlight()
  useHighlighter.setState({ plugins: [() => highlight] })
}

const COMPONENTS: Components = { a: WebLink, img: ImageLink, pre: CodeBlock }
const MAX_HIGHLIGHTED = 100_000

/** Untrusted text. HTML in it stays text. While `streaming`, unfinished marks are closed. */
export const Markdown = memo(({ text, streaming }: { text: string; streaming?: boolean }) => {
  // `memo` skips the render that `App` starts when the language changes.
  useTranslation()
  const hasCode = text.length < MAX_HIGHLIGHTED && /```|~~~/.test(text)
  const highlighter = useHighlighter(({ plugins }) => (hasCode ? plugins : undefined))
  const drawn = drawMarkdown(streaming ? remend(text) : text, {
    components: COMPONENTS,
    rehypePlugins: highlighter,
  })
  return <div className="markdown">{drawn ?? <p className="verbatim">{text}</p>}</div>
})
