// Heuristics for secrets. They over-match, so they suit masking a value but not rewriting a file.
const SECRET_NAME =
  /KEYS?([_-]|\d|$)|TOKENS?([_-]|\d|$)|SECRET|PASSW|PASSPHRASE|CREDENTIAL|COOKIE|WEBHOOK|AUTHORIZATION|[_-](PASS|PWD|PAT|DSN|AUTH|JWT)(_?\d+)?$/i
const SECRET_VALUE =
  /:\/\/[^\s/:@]*:[^\s/@]+@|^(sk-|gh[pousr]_|github_pat_|xox[abp]-|AIza|AKIA|hf_)[\w-]{12}|PRIVATE KEY-/

/** Key formats that can be recognised anywhere in a text. */
export const KEY_SHAPES = [
  /(?<![\w-])(?:sk-|[sr]k_live_|gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|xapp-|AIza|hf_|gsk_|xai-|pplx-|tvly-|npm_)(?=[\w-]{0,200}\d)[\w-]{16,}/g,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g,
  /(?<!\d)\d{8,12}:AA[\w-]{30,}/g,
  /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,}/g,
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\w\s+/=\\:,]{40,}(?:[\w\s+/=\\:,-]{0,8000}?-----END [A-Z ]{0,20}KEY-----)?/g,
]

export const hasKeyShape = (text: string) => KEY_SHAPES.some((shape) => text.search(shape) >= 0)

/** A setting such as `key_env` holds the name of a variable. */
export const namesVariable = (setting: string) => /^(api_?)?key_?env$/i.test(setting)

export const isSecretName = (name: string) => SECRET_NAME.test(name)

/** A path such as /data/hf_models_cache_2024 only looks like a key. */
const FILE_PATH = /^(?:[/~.]|[a-z]:[/\\])[^=]*$/i

export const mayBeSecret = (name: string, value: string) =>
  isSecretName(name) || SECRET_VALUE.test(value) || (!FILE_PATH.test(value) && hasKeyShape(value))

/** A `${VAR}` reference is not itself a secret. */
export const isReference = (value: string) => /^(Bearer )?(\$\{[\w:]+\})?$/.test(value)
