// The page's style sheets do not reach into the editor's shadow root, but its tokens do.
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { EditorView } from '@codemirror/view'
import { tags } from '@lezer/highlight'

const control = {
  height: '26px',
  boxSizing: 'border-box',
  padding: '0 8px',
  border: '1px solid var(--edge)',
  borderRadius: 'var(--radius)',
  background: 'var(--ground)',
  color: 'var(--text)',
  font: 'inherit',
}
const underline = (colour: string) => ({
  backgroundImage: 'none',
  textDecoration: `underline dotted var(${colour})`,
  textUnderlineOffset: '4px',
})

const frame = EditorView.theme({
  '&': { height: '100%', color: 'var(--text)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': {
    font: '12.5px / 1.65 var(--mono)',
    scrollbarWidth: 'thin',
    scrollbarColor: 'var(--edge) transparent',
  },
  '.cm-content': { padding: '12px 0', caretColor: 'var(--text)' },
  '.cm-line': { padding: '0 20px 0 8px' },
  '.cm-gutters': { border: 'none', background: 'var(--ground)', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '44px', padding: '0 8px' },
  '.cm-activeLine, .cm-activeLineGutter': { background: 'none' },
  '&.cm-focused .cm-activeLineGutter': { color: 'var(--accent)', fontWeight: '600' },
  '.cm-specialChar': { color: 'var(--bad)' },
  '.cm-lintRange-error': underline('--bad'),
  '.cm-lintRange-warning': underline('--warn'),
  '.cm-tooltip': {
    maxWidth: '420px',
    overflow: 'hidden',
    border: 'none',
    borderRadius: 'var(--radius)',
    background: 'var(--raised)',
    boxShadow: 'var(--shadow)',
  },
  '.cm-diagnostic-error': { borderLeft: '3px solid var(--bad)' },
  '.cm-diagnostic-warning': { borderLeft: '3px solid var(--warn)' },
  '.cm-searchMatch': { background: 'var(--warn-soft)', outline: '1px solid var(--edge)' },
  '.cm-searchMatch-selected': { background: 'var(--accent-soft)', outline: '1px solid var(--accent)' },
  '.cm-panels': {
    zIndex: 'auto',
    borderColor: 'var(--rule)',
    background: 'var(--panel)',
    color: 'var(--text)',
  },
  '.cm-panel.cm-search': { padding: '6px 32px 6px 12px' },
  '.cm-panel.cm-search label': { fontSize: '12px' },
  '.cm-panel.cm-search input[type=checkbox]': { verticalAlign: '-2px' },
  // It would select every match, and the editor has one selection.
  '.cm-search [name=select]': { display: 'none' },
  '.cm-panel.cm-search [name=close]': { top: '10px', right: '10px', color: 'var(--muted)', fontSize: '16px' },
  '.cm-textfield, .cm-button, .cm-button:active': control,
  '.cm-panel :focus-visible': { outline: '2px solid var(--accent)', outlineOffset: '-1px' },
})

const colours = HighlightStyle.define([
  { tag: tags.heading, fontWeight: '700' },
  { tag: tags.strong, fontWeight: '700' },
  { tag: tags.emphasis, fontStyle: 'italic' },
  { tag: tags.strikethrough, textDecoration: 'line-through' },
  { tag: [tags.link, tags.url, tags.propertyName, tags.keyword], color: 'var(--accent)' },
  { tag: [tags.monospace, tags.string], color: 'var(--good)' },
  { tag: [tags.meta, tags.comment, tags.punctuation, tags.contentSeparator], color: 'var(--muted)' },
])

export const codeTheme = [frame, syntaxHighlighting(colours)]
