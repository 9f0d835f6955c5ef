import type { Command } from 'commander'
import { diagnose } from '#core/upkeep/doctor.ts'
import { MEMORY_KEYS } from '#core/upkeep/overview.ts'
import type { Remedy } from '#shared/doctor.ts'
import { doctor as words } from '#shared/locales/en/ui/doctor.ts'
import { assertNever } from '#shared/values.ts'
import { settledProfile, type JsonOption } from './context.ts'
import { print, printJson } from './output.ts'

const quoted = (text: string) => `'${text.replaceAll("'", String.raw`'\''`)}'`

function fixOf(remedy: Remedy, talaria: string): string {
  switch (remedy.action) {
    case 'remember':
      return `Save it yourself: ${talaria} memory add TEXT`
    case 'review':
      return `${talaria} memory diff ${remedy.item.id}, then ${talaria} memory approve ${remedy.item.id}`
    case 'takeBack':
      return 'Take the rejection back in the window, under Approvals.'
    case 'makeRoom':
      return `Use "Make room" in the window, or: ${talaria} config set memory.${MEMORY_KEYS[remedy.target].limit} N`
    case 'add':
      return `${talaria} memory add --target ${remedy.target} -- ${quoted(remedy.text)}`
    case 'enable':
      return `${talaria} config set memory.${MEMORY_KEYS[remedy.target].enabled} on`
    case 'openMemory':
      return 'Look at it in the window, under Memory.'
    case 'newSession':
      return `Start a new session: ${talaria} chat -q TEXT, without --resume, --continue or --ignore-rules`
    default:
      return assertNever(remedy)
  }
}

export function define(doctor: Command): void {
  doctor
    .argument('[words...]', 'some words of the fact that was forgotten')
    .option('--session <id>', 'the session that did not know it (default: the latest)')
    .option('--json', 'print JSON')
    .action(async (query: string[], { session, json }: JsonOption & { session?: string }) => {
      const { profile } = await settledProfile(doctor)
      const checks = (await diagnose(profile, query.join(' '), session)).map(
        ({ id, ok, finding, remedy }) => ({
          id,
          question: words.questions[id],
          ok,
          answer: finding.message,
          fix: remedy ? fixOf(remedy, `talaria -p ${profile.id}`) : null,
        }),
      )
      if (json) {
        printJson({ profile: profile.id, path: profile.dir, checks })
        return
      }

      print(`Profile ${profile.id}, at ${profile.dir}\n`)
      for (const { ok, question, answer, fix } of checks) {
        print(`${ok ? 'ok ' : '!! '} ${question}\n    ${answer}${fix ? `\n    Fix: ${fix}` : ''}`)
      }
    })
}
