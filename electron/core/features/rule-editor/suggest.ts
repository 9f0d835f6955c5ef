// Has the model draft rules. They wait in the inbox, as a diff.
import { z } from 'zod'
import { writeAsAgent } from '#core/changes'
import { loadSettings, type Profile } from '#core/config'
import { consult } from '#core/features/memory-editor'
import { onProblem } from '#core/platform'
import { readRules, withRule } from '#core/rules'
import { isWithheld, readSkillFile, type Skill } from '#core/skills'
import { failure, Failure } from '#shared/problems'
import { RULES_FILE, writtenRule } from '#shared/rules'

const INSTRUCTIONS = `You turn standing constraints into rules that a program enforces. With "correction", write the one rule that would have prevented what the user corrected. Without it, write one for each firm constraint of the skill. Leave out what "existing" has, and whatever no form below can check exactly.
Each rule has "name", a few words in the user's language, and one of these:
- "before": a glob for a command, and "require": a glob for the command that must have passed since the last change
- "never_run": a glob for a command
- "never_write": a glob for files
- "answer_never" or "answer_must": a JavaScript regular expression, with the u flag, tried on each line of the answer
- "files": a glob, and "file_never" or "file_must": the same for each line of those files
The form is: {"rules": [{"name": "Tests first", "before": "git push*", "require": "npm test*"}]}`

const schema = z.object({ rules: z.array(z.object({ name: z.string() }).catchall(z.string())).max(20) })

/** Resolves to the id of the waiting change. */
export async function suggestRules(profile: Profile, skill: Skill, correction?: string): Promise<string> {
  if (isWithheld(skill) && skill.blocked)
    throw failure('skillBlocked', { name: skill.name, reason: skill.blocked })
  const settings = await loadSettings(profile)
  const existing = await readSkillFile(skill.dir, RULES_FILE).catch(onProblem('skillFileMissing', () => ''))
  const { rules: had, problem: fault } = readRules(RULES_FILE, existing)
  if (fault) throw new Failure(fault)
  const known = had.map((rule) => JSON.stringify(writtenRule(rule)))
  const file_content = await consult(profile, settings, {
    instructions: INSTRUCTIONS,
    material: { skill: await readSkillFile(skill.dir), existing, correction },
    schema,
    use: ({ rules }) =>
      rules
        .filter((rule) => !known.includes(JSON.stringify(rule)))
        .reduce((text, rule) => withRule(text, rule), existing),
  })
  const operations = [{ action: 'write_file', name: skill.ref, file_path: RULES_FILE, file_content } as const]
  const outcome =
    file_content === existing
      ? undefined
      : await writeAsAgent(profile, [{ kind: 'skills', operations }], {
          actor: 'agent',
          settings,
          alwaysAsk: true,
        })
  if (outcome?.status === 'refused') throw new Failure(outcome.problem)
  if (outcome?.status !== 'waiting') throw failure('noRuleSuggested')
  return outcome.pendingId
}
