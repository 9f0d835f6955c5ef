import { CircleCheck } from 'lucide-react'
import { t } from '#renderer/lib'
import { Button, Empty, ProblemNotice } from '#renderer/ui'
import { problem as describe, type Problem } from '#shared/problems'
import type { SkillList, SkillSummary } from '#shared/skills'
import { Paged } from './paged.tsx'
import { showSkill } from './store.ts'

interface Fault {
  problem: Problem
  skill?: SkillSummary
}

/** A skill that is disabled, or meant for another platform, has nothing to fix. */
const FIXABLE = new Set<string>(['skillNeedsTools', 'skillDangerous', 'skillShadowed'])

export function faultsOf({ problems, skills }: SkillList): Fault[] {
  return [
    ...problems.map((problem) => ({ problem })),
    ...skills.flatMap((skill) => {
      const { name, blocked: reason, warnings } = skill
      const blockers = reason && FIXABLE.has(reason.code) ? [describe('skillBlocked', { name, reason })] : []
      return [...blockers, ...warnings].map((problem) => ({ problem, skill }))
    }),
  ]
}

export function ProblemsTab({ faults }: { faults: Fault[] }) {
  if (faults.length === 0) return <Empty icon={CircleCheck} title={t('skills.noProblems')} />
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it
    <div className="scroll padded" tabIndex={0}>
      <Paged label={t('skills.tabs.problems')} className="stack skill-text" items={faults}>
        {({ problem, skill }, index) => (
          <li key={index}>
            <ProblemNotice
              tone="warn"
              problem={problem}
              actions={
                skill && (
                  <Button onClick={() => showSkill(skill.path)}>
                    {t('skills.showName', { name: skill.name })}
                  </Button>
                )
              }
            />
          </li>
        )}
      </Paged>
    </div>
  )
}
