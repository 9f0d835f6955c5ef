import type { MemoryTarget } from '#shared/memory-text.ts'
import type { FileState } from '../home/file-edit.ts'
import { readEditedFile } from '../home/file-state.ts'
import type { Profile } from '../home/host.ts'
import type { Settings } from '../home/settings.ts'
import { readMemory, type MemoryOnDisk } from '../memory/read.ts'
import { loadCatalog, type Catalog } from '../skills/catalog.ts'
import { readSkillTargets, type SkillTarget } from '../skills/targets.ts'
import type { Change, SkillsStep } from './change.ts'

/** The part of the disk that one change is about. */
export interface Disk {
  memory: Map<MemoryTarget, MemoryOnDisk>
  skills: Map<SkillsStep, SkillTarget[]>
  files: Map<string, FileState>
  rules: Pick<Settings['skills'], 'locked' | 'guarded'>
}

export type DiskReader = (change: Change) => Promise<Disk>

/** One reader reads each memory file and scans the skills once, however many changes it serves. */
export function diskReader(profile: Profile, settings: Settings): DiskReader {
  const memory: Partial<Record<MemoryTarget, Promise<MemoryOnDisk>>> = {}
  const catalogs = new Map<string | undefined, Promise<Catalog>>()

  return async (change) => {
    const disk: Disk = { memory: new Map(), skills: new Map(), files: new Map(), rules: settings.skills }
    for (const step of change) {
      if (step.kind === 'skills') {
        const catalog = catalogs.get(step.project) ?? loadCatalog(profile, settings, step.project)
        catalogs.set(step.project, catalog)
        disk.skills.set(step, await readSkillTargets(profile, settings, await catalog, step.operations))
      } else if (step.kind === 'files') {
        for (const edit of step.edits) disk.files.set(edit.path, await readEditedFile(edit))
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
