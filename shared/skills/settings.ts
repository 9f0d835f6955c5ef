import { z } from 'zod'
import { namesOf } from '#shared/lib'
import { problem } from '#shared/problems'
import { asWritten, count, group, interval, names, section, setting, text, toggle } from '#shared/setting'

const pins = setting((written) => (Array.isArray(written) ? namesOf(written) : undefined), [], {
  rescue: namesOf,
  warning: ({ path }, written) => problem('autoLoadNotAList', { path, names: namesOf(written).join(', ') }),
})

export const SKILL_SETTINGS = {
  skills: group({
    auto_load: pins,
    disabled: names([]),
    platform_disabled: section(z.record(z.string(), names())),
    external_dirs: names([]),
    create_dir: text(''),
    template_vars: toggle(true),
    project_discovery: toggle(true),
    trusted_project_dirs: names([]),
    /** Whether an agent's dangerous text is refused. */
    guard_agent_created: toggle(false),
    /** Steps with tools between background reviews. */
    creation_nudge_interval: interval(10),
    /** Unset, the older `write_mode` decides. */
    write_approval: toggle(undefined, { shown: false }),
    write_mode: text(),
    /** The values of the settings that skills declare for themselves. */
    config: asWritten(),
  }),
}

export const OWN_SKILL_SETTINGS = {
  /** The agent's changes to these always queue. */
  locked_skills: names([]),
  /** The size cap of the copy that gives outside edits their undo. */
  skill_copy_mb: count(200),
  /** By path, the digest of each text whose findings the user has overruled. */
  overruled: section(z.record(z.string(), text())),
  /** By skill, the variables that the user has agreed to give to commands. */
  skill_env: section(z.record(z.string(), names())),
}
