import { defaultKeymap, history, historyKeymap } from '@codemirror/commands'
import { markdown, markdownLanguage } from '@codemirror/lang-markdown'
import { yaml, yamlFrontmatter } from '@codemirror/lang-yaml'
import { setDiagnostics } from '@codemirror/lint'
import { search, searchKeymap } from '@codemirror/search'
import { EditorState, Transaction, type Extension } from '@codemirror/state'
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view'
import { useEffect, useEffectEvent, useImperativeHandle, useLayoutEffect, useRef, type Ref } from 'react'
import { sayWithFix, t, takeFocus } from '#renderer/lib'
import { hunksBetween, linesOf } from '#shared/lib'
import type { Remark } from '#shared/skills'
import { codeTheme } from './code-theme.ts'

export interface CodeHandle {
  goTo(line: number): void
}

interface CodeProps {
  ref: Ref<CodeHandle>
  path: string
  text: string
  remarks?: Remark[]
  /** By path, so that each file keeps its caret and its undo stack while another is on show. */
  states: Map<string, EditorState>
  onChange(this: void, text: string): void
}

export const isMarkdown = (path: string) => /\.(md|markdown)$/i.test(path)

function languageOf(path: string): Extension {
  if (isMarkdown(path)) return yamlFrontmatter({ content: markdown({ base: markdownLanguage }) })
  return /\.(ya?ml|json)$/i.test(path) ? yaml() : []
}

function stateFor(path: string, doc: string): EditorState {
  // Tab is not bound, so it moves the focus on. Mod-/ stays the app's list of shortcuts.
  const keys = [...defaultKeymap.filter(({ key }) => key !== 'Mod-/'), ...historyKeymap, ...searchKeymap]
  const extensions = [
    lineNumbers(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    history(),
    search({ top: true }),
    keymap.of(keys),
    languageOf(path),
    codeTheme,
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': path, tabindex: '0' }),
    EditorState.phrases.of(t('editor.codeMirror', { returnObjects: true })),
  ]
  return EditorState.create({ doc, extensions })
}

/** Changes only the lines that differ, so that the caret, the scroll position and a composition stay put. */
function showText(view: EditorView, text: string): void {
  const { doc } = view.state
  if (doc.toString() === text) return
  const offset = (line: number) => (line < doc.lines ? doc.line(line + 1).from : doc.length)
  const changes = hunksBetween(linesOf(doc.toString()), linesOf(text)).map(({ start, end, lines }) => ({
    from: offset(start),
    to: offset(end),
    insert: lines.join(''),
  }))
  view.dispatch({ changes, annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)] })
}

/**
 * Shows one file for as long as it is mounted. In a shadow root CodeMirror adopts its style sheet;
 * in the page it would add a style element, which the CSP refuses.
 */
export function CodeEditor({ ref, path, text, remarks, states, onChange }: CodeProps) {
  const host = useRef<HTMLDivElement>(null)
  const editor = useRef<EditorView>(null)
  const changed = useEffectEvent(onChange)
  const firstState = useEffectEvent(() => states.get(path) ?? stateFor(path, text))

  useLayoutEffect(() => {
    if (!host.current) return undefined
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: 'open' })
    const view = new EditorView({
      root,
      parent: root,
      state: firstState(),
      dispatchTransactions(transactions) {
        view.update(transactions)
        if (transactions.some((one) => one.docChanged && !one.annotation(Transaction.remote)))
          changed(view.state.doc.toString())
      },
    })
    editor.current = view
    view.dispatch({ scrollIntoView: true })
    // In the list of files the arrow keys go on to the next one.
    if (!document.activeElement?.matches('.editor-file')) takeFocus(view.contentDOM)
    return () => {
      states.set(path, view.state)
      view.destroy()
    }
  }, [path, states])

  useLayoutEffect(() => {
    if (editor.current) showText(editor.current, text)
  }, [text])

  useEffect(() => {
    const view = editor.current
    // Redrawing a line would break off a word that is being composed in it.
    if (!view || !remarks || view.composing) return
    const { doc } = view.state
    const diagnostics = remarks.map(({ severity, line, problem }) => {
      const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)))
      return { from, to, severity, message: sayWithFix(problem) }
    })
    view.dispatch(setDiagnostics(view.state, diagnostics))
  }, [remarks])

  useImperativeHandle(ref, () => ({
    goTo(line) {
      const view = editor.current
      if (!view) return
      const { doc } = view.state
      view.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).to }, scrollIntoView: true })
      view.focus()
    },
  }))

  return <div ref={host} className="editor-code" />
}
