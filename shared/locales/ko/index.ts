import { formFixes } from './ui/form-fixes.ts'
import { rules } from './ui/rules.ts'
import { ruleProblems } from './problems/rules.ts'
import { noted } from './ui/noted.ts'
import { noteProblems } from './problems/notes.ts'
import { carryOver } from './ui/carry-over.ts'
import { web } from './ui/web.ts'
import { mcp } from './ui/mcp.ts'
import { work } from './ui/work.ts'
import { workProblems } from './problems/work.ts'
import { mcpProblems } from './problems/mcp.ts'
import { webProblems } from './problems/web.ts'
import { fileProblems } from './problems/files.ts'
import { apiProblems } from './problems/api.ts'
import { changeProblems } from './problems/changes.ts'
import { chatProblems } from './problems/chat.ts'
import { checksProblems } from './problems/checks.ts'
import { curatorProblems } from './problems/curator.ts'
import { editorProblems } from './problems/editor.ts'
import { engineProblems } from './problems/engine.ts'
import { gatewayProblems } from './problems/gateway.ts'
import { homeProblems } from './problems/home.ts'
import { installProblems } from './problems/install.ts'
import { localProblems } from './problems/local.ts'
import { modelProblems } from './problems/models.ts'
import { profileProblems } from './problems/profiles.ts'
import { recallProblems } from './problems/recall.ts'
import { schedulesProblems } from './problems/schedules.ts'
import { searchProblems } from './problems/search.ts'
import { signInProblems } from './problems/sign-in.ts'
import { skillProblems } from './problems/skills.ts'
import { telegramProblems } from './problems/telegram.ts'
import { upkeepProblems } from './problems/upkeep.ts'
import { workspaceProblems } from './problems/workspace.ts'
import { api } from './ui/api.ts'
import * as app from './ui/app.ts'
import * as approvals from './ui/approvals.ts'
import * as chat from './ui/chat.ts'
import { checks } from './ui/checks.ts'
import { curator } from './ui/curator.ts'
import { doctor } from './ui/doctor.ts'
import { editor } from './ui/editor.ts'
import { gateway } from './ui/gateway.ts'
import { install } from './ui/install.ts'
import * as knows from './ui/knows.ts'
import { local } from './ui/local.ts'
import * as memory from './ui/memory.ts'
import * as models from './ui/models.ts'
import { recall } from './ui/recall.ts'
import { schedules } from './ui/schedules.ts'
import * as search from './ui/search.ts'
import * as settings from './ui/settings.ts'
import { skills } from './ui/skills.ts'
import { why } from './ui/why.ts'
import { telegram } from './ui/telegram.ts'
import * as workspace from './ui/workspace.ts'

export { phrases } from './phrases.ts'

export const ui = {
  formFixes,
  rules,
  noted,
  carryOver,
  web,
  mcp,
  work,
  ...app,
  ...approvals,
  ...chat,
  ...memory,
  ...knows,
  ...models,
  ...search,
  ...settings,
  ...workspace,
  doctor,
  skills,
  local,
  why,
  recall,
  telegram,
  api,
  schedules,
  gateway,
  curator,
  editor,
  checks,
  install,
}

export const problems = {
  ...ruleProblems,
  ...noteProblems,
  ...workProblems,
  ...mcpProblems,
  ...webProblems,
  ...fileProblems,
  ...homeProblems,
  ...changeProblems,
  ...skillProblems,
  ...chatProblems,
  ...upkeepProblems,
  ...modelProblems,
  ...signInProblems,
  ...profileProblems,
  ...searchProblems,
  ...workspaceProblems,
  ...engineProblems,
  ...localProblems,
  ...recallProblems,
  ...telegramProblems,
  ...apiProblems,
  ...schedulesProblems,
  ...gatewayProblems,
  ...curatorProblems,
  ...editorProblems,
  ...checksProblems,
  ...installProblems,
}
