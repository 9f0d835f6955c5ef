import {
  clipboard,
  Menu,
  shell,
  type BrowserWindow,
  type ContextMenuParams,
  type MenuItemConstructorOptions as Item,
  type WebContents,
} from 'electron'
import { t } from './i18n.ts'
import { role, SEPARATOR } from './menu-items.ts'

export function showContextMenu(window: BrowserWindow, target: ContextMenuParams, erase: () => void): void {
  const eraseItems = target.selectionText.trim() ? [{ label: t('erase.open'), click: erase }] : []
  const items = [spellingItems(window.webContents, target), linkItems(target), editItems(target), eraseItems]
    .filter((group) => group.length > 0)
    .flatMap((group, index) => (index === 0 ? group : [SEPARATOR, ...group]))
  if (items.length > 0) Menu.buildFromTemplate(items).popup({ window, frame: target.frame ?? undefined })
}

function spellingItems(
  page: WebContents,
  { misspelledWord, dictionarySuggestions }: ContextMenuParams,
): Item[] {
  if (!misspelledWord) return []
  const suggestions = dictionarySuggestions.map((word) => ({
    // A single ampersand would mark a mnemonic.
    label: word.replaceAll('&', '&&'),
    click: () => page.replaceMisspelling(word),
  }))
  return [
    ...(suggestions.length > 0 ? suggestions : [{ label: t('menu.noSuggestions'), enabled: false }]),
    {
      label: t('menu.addToDictionary'),
      click: () => page.session.addWordToSpellCheckerDictionary(misspelledWord),
    },
  ]
}

function linkItems({ linkURL }: ContextMenuParams): Item[] {
  if (!/^https?:\/\//.test(linkURL)) return []
  return [
    { label: t('menu.openLink'), click: () => void shell.openExternal(linkURL).catch(console.error) },
    { label: t('menu.copyLink'), click: () => void clipboard.writeText(linkURL) },
  ]
}

function editItems({ isEditable, selectionText, editFlags }: ContextMenuParams): Item[] {
  if (!isEditable) return selectionText ? [role('copy')] : []
  return [
    role('cut', editFlags.canCut),
    role('copy', editFlags.canCopy),
    role('paste', editFlags.canPaste),
    role('selectAll', editFlags.canSelectAll),
  ]
}
