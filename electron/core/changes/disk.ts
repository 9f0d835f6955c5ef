import { readEditedFile, type Profile, type Settings } from '#core/config'
import { readMemory, readNotes, type MemoryOnDisk, type NotesOnDisk } from '#core/memory'
import type { FileState } from '#core/platform'
import { loadCatalog, readSkillTargets, type Catalog, type SkillTarget } from '#core/skills'
import type { MemoryTarget } from '#shared/memory'
import type { Change, SkillsStep } from './change.ts'

/** The part of the disk that one change is about. */
export interface Disk {
  memory: Map<MemoryTarget, MemoryOnDisk>
  notes?: NotesOnDisk
  skills: Map<SkillsStep, SkillTarget[]>
  files: Map<string, FileState>
  rules: { locked: string[]; guarded: boolean }
}

export type DiskReader = (change: Change) => Promise<Disk>

/** One reader reads each memory file and scans the skills once, however many changes it serves. */
export function diskReader(profile: Profile, settings: Settings): DiskReader {
  const memory: Partial<Record<MemoryTarget, Promise<MemoryOnDisk>>> = {}
  let notes: Promise<NotesOnDisk> | undefined
  const catalogs = new Map<string | undefined, Promise<Catalog>>()

  return async (change) => {
    const { skills, talaria } = settings.config
    const rules = { locked: talaria.locked_skills, guarded: skills.guard_agent_created }
    const disk: Disk = { memory: new Map(), skills: new Map(), files: new Map(), rules }
    for (const step of change) {
      if (step.kind === 'skills') {
        const catalog = catalogs.get(step.project) ?? loadCatalog(profile, settings, step.project)
        catalogs.set(step.project, catalog)
        disk.skills.set(step, await readSkillTargets(profile, settings, await catalog, step.operations))
      } else if (step.kind === 'files') {
        for (const edit of step.edits) disk.files.set(edit.path, await readEditedFile(edit))
      } else if (step.target === 'notes') {
        disk.notes = await (notes ??= readNotes(profile))
      } else {
        disk.memory.set(
          step.target,
          await (memory[step.target] ??= readMemory(profile, settings, step.target)),
        )
      }
    }
    return disk
  }
}
