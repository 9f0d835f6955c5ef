import './markdown.css'
import { memo, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import ReactMarkdown, { type Components } from 'react-markdown'
import remarkGfm from 'remark-gfm'
import remend from 'remend'
import { call } from '../lib/ipc.ts'
import { report } from './toasts.tsx'

/** Only a web address is a link, and it opens in the browser. */
function Link({ href, children }: { href?: string; children?: ReactNode }) {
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
  const { t } = useTranslation()
  return <Link href={typeof src === 'string' ? src : undefined}>{t('common.image', { alt: alt ?? '' })}</Link>
}

const COMPONENTS: Components = { a: Link, img: ImageLink }
const PLUGINS = [remarkGfm]

/** Untrusted text. HTML in it stays text. While `streaming`, unfinished marks are closed. */
export const Markdown = memo(({ text, streaming }: { text: string; streaming?: boolean }) => (
  <div className="markdown">
    <ReactMarkdown components={COMPONENTS} remarkPlugins={PLUGINS}>
      {streaming ? remend(text) : text}
    </ReactMarkdown>
  </div>
))
