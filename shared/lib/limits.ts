const MIB = 1024 * 1024

/** The most that Talaria takes of each kind of input or setting. */
export const LIMITS = {
  fileBytes: MIB,
  pendingRecordBytes: 32 * MIB,
  bookkeepingBytes: 32 * MIB,
  skillFolderBytes: 64 * MIB,
  copiedFileBytes: 8 * MIB,
  attachmentBytes: 20_000_000,
  apiBodyBytes: 10_000_000,
  reviewMs: 600_000,
  idleMinutes: 525_600,
  yamlAliases: 100,
  skills: 20_000,
  folderLevels: 16,
} as const
