import { defineTool } from '../tool.ts'
import { jobCall } from './input.ts'

export const cronjobTool = defineTool({
  name: 'cronjob',
  aliases: ['cronjob_manage'],
  toolset: 'cronjob',
  effects: ['schedule'],
  isExtra: true,
  description:
    'List, propose or change scheduled jobs. The user confirms every change. Results are kept under Schedules.',
  input: jobCall,
  run: async (call, context) => (await import('./act.ts')).actOnJobs(call, context),
})
