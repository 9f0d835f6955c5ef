import type { Workspace } from '#core/tools/tool.ts'
import type { Attention } from './attention.ts'
import type { MainWindow } from './window.ts'

/** The commands and writes that wait for the user's permission. */
export class Questions {
  readonly window: MainWindow
  readonly attention: Attention

  constructor(window: MainWindow, attention: Attention) {
    this.window = window
    this.attention = attention
  }

  askerFor(_profile: string): NonNullable<Workspace['ask']> {
    return async () => 'deny'
  }
}
