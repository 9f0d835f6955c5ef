import { CURSOR_MARKER, Editor, type AutocompleteItem, type TUI } from '@earendil-works/pi-tui'
import { inert, normalizeNewlines } from '#shared/lib'
import { accent, muted } from './theme.ts'

const PASTE_START = '\x1b[200~'
const PASTE_END = '\x1b[201~'

/** The editor would turn a tab into spaces, so this stands in for one until the text is sent. */
const TAB = '␉'
const editable = (text: string) => inert(normalizeNewlines(text)).replaceAll('\t', TAB)
const asSent = (text: string) => text.replaceAll(TAB, '\t')

function cleanPaste(data: string): string {
  // tmux may report a pasted line end as the key Ctrl-J.
  const pasted = data.slice(PASTE_START.length, -PASTE_END.length).replaceAll('\x1b[106;5u', '\n')
  return PASTE_START + editable(pasted) + PASTE_END
}

const THEME = {
  borderColor: muted,
  selectList: {
    selectedPrefix: accent,
    selectedText: accent,
    description: muted,
    scrollInfo: muted,
    noMatch: muted,
  },
}

export class Composer extends Editor {
  placeholder = ''
  private suggestedFor = ''

  constructor(tui: TUI, suggest: (typed: string) => AutocompleteItem[], send: (text: string) => void) {
    super(tui, THEME, { paddingX: 2, autocompleteMaxVisible: 7 })
    this.focused = true
    this.onSubmit = (text) => send(asSent(text))
    this.setAutocompleteProvider({
      getSuggestions: async (lines) => {
        this.suggestedFor = lines.join('\n')
        return { items: suggest(this.suggestedFor), prefix: this.suggestedFor }
      },
      applyCompletion: (_lines, _line, _column, { value }) => ({
        lines: [value],
        cursorLine: 0,
        cursorCol: value.length,
      }),
    })
  }

  get draft(): string {
    return asSent(this.getExpandedText())
  }

  /** Puts messages that were not sent back, before whatever has been typed since. */
  giveBack(texts: string[]): void {
    if (texts.length > 0) this.setText(editable([...texts, this.draft].filter(Boolean).join('\n')))
  }

  override addToHistory(text: string): void {
    super.addToHistory(editable(text))
  }

  override handleInput(data: string): void {
    super.handleInput(data.startsWith(PASTE_START) ? cleanPaste(data) : data)
  }

  override render(width: number): string[] {
    const [top = '', first = '', ...rest] = super.render(width)
    const line = this.getText() ? first.slice(2) : CURSOR_MARKER + muted(this.placeholder)
    return [top, accent('› ') + line, ...rest]
  }

  protected override confirmAutocomplete(): 'none' | 'applied' | 'submit' {
    const typed = this.getText()
    // Fast typing outruns the menu, which then offers something else.
    if (typed !== this.suggestedFor) return 'none'
    super.confirmAutocomplete()
    const completed = this.getText()
    return completed.endsWith(' ') && completed.trim() !== typed.trim() ? 'applied' : 'submit'
  }
}
