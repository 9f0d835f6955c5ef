// The real models of `npm run test:model`: SmolLM2 Instruct (Apache-2.0, by Hugging Face), converted to GGUF.
import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { ensurePython } from './python.js'
import { cacheDir, installFolder, projectDir, run, say, SetupError } from './shell.js'

const FILES = ['config.json', 'tokenizer.json', 'tokenizer_config.json', 'model.safetensors']

/** @param {'135M' | '1.7B'} size Only the larger one was trained to call tools. */
export async function ensureTestModel(size) {
  const repository = `HuggingFaceTB/SmolLM2-${size}-Instruct`
  const name = `smollm2-${size.toLowerCase()}`
  const dir = join(cacheDir, name)
  const path = join(dir, `${name}.gguf`)
  if (existsSync(path)) return path

  const python = join(ensurePython('gguf-0.19', ['gguf==0.19.0']), 'python')
  say(`downloading and converting ${repository}`)
  await installFolder(dir, (workDir) => {
    const hub = process.env.HF_ENDPOINT || 'https://huggingface.co'
    const urls = FILES.map((file) => `${hub}/${repository}/resolve/main/${file}`)
    const built = join(workDir, 'built')
    mkdirSync(built)
    const converter = [
      join(projectDir, 'scripts', 'setup', 'to-gguf.py'),
      workDir,
      join(built, `${name}.gguf`),
    ]
    if (
      run('curl', ['--fail', '--silent', '--show-error', '--location', '--remote-name-all', ...urls], {
        cwd: workDir,
      }) ||
      run(python, converter)
    )
      throw new SetupError(`could not get ${repository}. Mend the error above, and run this again.`)
    return built
  })
  return path
}
