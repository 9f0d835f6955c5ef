// A note is an entry like those of MEMORY.md. A first line in brackets keeps it to one folder.

export const MAX_NOTE_CHARS = 10_000

export interface NoteText {
  text: string
  /** Relative to the profile if it lies inside it, so that it follows a rename. */
  folder?: string
}

export function parseNote(entry: string): NoteText {
  const [, folder, text] = /^\[folder: (.+)\]\n([^]+)$/.exec(entry) ?? []
  return folder && text ? { folder, text } : { text: entry }
}

export const noteEntry = ({ text, folder }: NoteText) =>
  folder && text ? `[folder: ${folder}]\n${text}` : text
