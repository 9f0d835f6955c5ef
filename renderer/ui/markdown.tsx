import './markdown.css'
import {
  createContext,
  createElement,
  use,
  type ComponentType,
  memo,
  useEffect,
  useRef,
  type ReactNode,
} from 'react'
import { useTranslation } from 'react-i18next'
import type { Components, Options } from 'react-markdown'
import remend from 'remend'
import { create } from 'zustand'
import { call, t } from '#renderer/lib'
import { percentDecoded } from '#shared/lib'
import { CopyButton } from './copy-button.tsx'
import { withMathsMarked } from './maths-marks.ts'
import { streamedParts } from './markdown-parts.ts'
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

const useMaths = create<{ plugins?: Options['remarkPlugins'] }>(() => ({}))
const loadMaths = async () =>
  useMaths.setState({ plugins: (await import('./markdown-maths.ts')).MATHS_PLUGINS })

/** Wraps code or a link that looks like a file's path. A chat gives one that opens the file. */
export const PathCode = createContext<ComponentType<{ path: string; children?: ReactNode }> | undefined>(
  undefined,
)
const PATH = /^(?=.*(?:[/\\]|\.[a-z]\w{0,7}(?:(?::|#L)[\d:L-]+)?$))[^\n<>|*?"$]{3,300}$/i

function Code({ children, className }: { children?: ReactNode; className?: string }) {
  const Path = use(PathCode)
  const isPath = !className && typeof children === 'string' && PATH.test(children)
  const code = <code className={className}>{children}</code>
  return Path && isPath ? createElement(Path, { path: children }, code) : code
}

function Link({ href = '', children }: { href?: string; children?: ReactNode }) {
  const Path = use(PathCode)
  if (!Path || /^\w+:\/\//.test(href) || !PATH.test(href)) return <WebLink href={href}>{children}</WebLink>
  // Code in the link's text must not become a second link.
  return createElement(
    Path,
    { path: percentDecoded(href) },
    <PathCode value={undefined}>{children}</PathCode>,
  )
}

const COMPONENTS: Components = { a: Link, img: ImageLink, pre: CodeBlock, code: Code }
const MAX_HIGHLIGHTED = 100_000

const Blocks = memo(({ text }: { text: string }) => {
  // `memo` skips the render that `App` starts when the language changes.
  useTranslation()
  const hasCode = text.length < MAX_HIGHLIGHTED && /```|~~~/.test(text)
  const highlighter = useHighlighter(({ plugins }) => (hasCode ? plugins : undefined))
  const marked = withMathsMarked(text)
  const hasMaths = marked !== undefined
  const maths = useMaths(({ plugins }) => (hasMaths ? plugins : undefined))
  useEffect(() => (hasMaths ? report(loadMaths()) : undefined), [hasMaths])
  const drawn = drawMarkdown((maths && marked) ?? text, {
    components: COMPONENTS,
    remarkPlugins: maths,
    rehypePlugins: highlighter,
  })
  return <div className="markdown">{drawn ?? <p className="verbatim">{text}</p>}</div>
})

/** Untrusted text. HTML in it stays text. While `streaming`, only its last part is parsed again, with unfinished marks closed. */
export function Markdown({ text, streaming }: { text: string; streaming?: boolean }) {
  if (!streaming) return <Blocks text={text} />
  const parts = streamedParts(text)
  return (
    <div className="markdown-parts">
      {parts.map((part, at) => (
        <Blocks key={at} text={at === parts.length - 1 ? remend(part) : part} />
      ))}
    </div>
  )
}
