import type { SessionOptions } from '#core/agent'
import type { SavedState } from './saved-state.ts'

type Choices = Pick<SessionOptions, 'choice' | 'skills'>

/** By profile, the choices for a chat with no session yet. Only the folder carries over to later chats. */
export class NewChats {
  private readonly chosen = new Map<string, Choices>()
  private readonly state: SavedState

  constructor(state: SavedState) {
    this.state = state
  }

  of(profile: string): Choices & { cwd?: string } {
    const cwd = this.state.value.folders.find((folder) => folder.profile === profile)?.path
    return { ...this.chosen.get(profile), cwd }
  }

  choose(profile: string, choices: Choices): void {
    this.chosen.set(profile, { ...this.chosen.get(profile), ...choices })
  }

  chooseFolder(profile: string, path: string | undefined): void {
    const others = this.state.value.folders.filter((folder) => folder.profile !== profile)
    this.state.update({ folders: path ? [...others, { profile, path }] : others })
  }

  begun(profile: string): void {
    this.chosen.delete(profile)
  }

  /** Without `to`, the profile is gone. */
  move(from: string, to?: string): void {
    const { cwd } = this.of(from)
    this.chosen.delete(from)
    this.chooseFolder(from, undefined)
    if (to) this.chooseFolder(to, cwd)
  }
}
