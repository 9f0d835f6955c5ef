export const workProblems = {
  tooManyProcesses: { message: '{{most}} background commands are running already.', fix: 'Stop one first.' },
  processUnknown: {
    message: 'This session has no process “{{id}}”.',
    fix: 'List the processes. None survives a restart of the app.',
  },
  processTakesNoInput: {
    message: 'The input of {{id}} is closed.',
    fix: 'Start the command again with background true.',
  },
  modelSeesNoImage: {
    message: '{{model}} cannot look at images.',
    fix: 'Choose another model, or name one for images under auxiliary.vision.',
  },
  notForSubAgent: { message: 'A sub-agent cannot use {{name}}.', fix: 'Say in your report what is needed.' },
  subAgentTimedOut: {
    message: 'The sub-agent was stopped after {{seconds}} s.',
    fix: 'Give it a smaller job, or raise delegation.child_timeout_seconds.',
  },
  jobNeedsUser: {
    message: 'Not changed: a schedule changes only when the user confirms, and nobody can be asked.',
    fix: 'Tell the user to change it under Schedules, or with talaria cron.',
  },
  jobFieldUnsupported: {
    message: 'Talaria cannot run a job that has {{field}}.',
    fix: 'Leave it out. Results are kept under Schedules.',
  },
  jobIsPaused: { message: '{{name}} is paused.', fix: 'Resume it first.' },
  personalityUnknown: { message: 'There is no personality named {{name}}.', fix: 'Choose one of: {{names}}' },
  quickCommandTimedOut: {
    message: 'The command was stopped after {{seconds}} s.',
    fix: 'Ask the agent to run a longer one.',
  },
  quickCommandMisformed: {
    message: 'quick_commands.{{name}} is incomplete.',
    fix: 'Give it type: exec and a command, or type: alias and a target.',
  },
  filesLeft: {
    message: 'Left as they are, because the same lines have changed since or no copy was kept: {{files}}',
    fix: 'Change them by hand, or ask the agent to.',
  },
  skillLacksTools: {
    message: 'The skill {{name}} names tools that Talaria lacks: {{tools}}.',
    fix: 'The agent is told. An MCP server can provide the like, such as @playwright/mcp for a browser.',
  },
}
