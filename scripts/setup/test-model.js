// The real model of `npm run test:model`: SmolLM2-135M-Instruct (Apache-2.0, by Hugging Face), converted to GGUF.
import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { ensurePython } from './python.js'
import { cacheDir, installFolder, projectDir, run, say, SetupError } from './shell.js'

const REPOSITORY = 'HuggingFaceTB/SmolLM2-135M-Instruct'
const FILES = ['config.json', 'tokenizer.json', 'tokenizer_config.json', 'model.safetensors']

/** TALARIA_TEST_MODEL names another file. */
export async function ensureTestModel() {
  const dir = join(cacheDir, 'test-model')
  const path = process.env.TALARIA_TEST_MODEL || join(dir, 'smollm2-135m.gguf')
  if (process.env.TALARIA_TEST_MODEL || existsSync(path)) return path

  const python = join(ensurePython('gguf-0.19', ['gguf==0.19.0']), 'python')
  say(`downloading and converting ${REPOSITORY}`)
  await installFolder(dir, (workDir) => {
    const hub = process.env.HF_ENDPOINT || 'https://huggingface.co'
    const urls = FILES.map((file) => `${hub}/${REPOSITORY}/resolve/main/${file}`)
    const built = join(workDir, 'built')
    mkdirSync(built)
    const converter = [
      join(projectDir, 'scripts', 'setup', 'to-gguf.py'),
      workDir,
      join(built, 'smollm2-135m.gguf'),
    ]
    if (
      run('curl', ['--fail', '--silent', '--show-error', '--location', '--remote-name-all', ...urls], {
        cwd: workDir,
      }) ||
      run(python, converter)
    )
      throw new SetupError('could not get the test model. Set TALARIA_TEST_MODEL to a small instruct GGUF.')
    return built
  })
  return path
}
