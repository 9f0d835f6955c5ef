// Has a scripted model run commands, and answers for the user.
import { join } from 'node:path'
import { projectDir } from './scratch.ts'

export const NO_FENCE = 'talaria: {fence: off}\n'
export const TALARIA = `'${process.execPath}' '${join(projectDir, 'bin', 'talaria.js')}'`

/** A user who gives these answers in turn, and the last one from then on. */
export function user(...answers) {
  const questions = []
  const ask = async (question) => answers[Math.min(questions.push(question), answers.length) - 1]
  return { questions, ask, asked: () => questions.map(({ command }) => command) }
}

export async function runCommands(home, commands, request = {}) {
  const inputs = commands.map((command) => (typeof command === 'string' ? { command } : command))
  home.model.reply({ calls: inputs.map((input) => ({ name: 'terminal', input })) })
  const { toolReplies, id } = await home.say('Go.', request)
  return { id, replies: toolReplies.slice(-commands.length) }
}
