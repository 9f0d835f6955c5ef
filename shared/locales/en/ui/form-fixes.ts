/** A problem’s next step in a form, where the usual one would lead away from it. */
export const formFixes = {
  noModel: 'Choose a provider and a model above.',
  modelUnnamed: 'Enter its name above.',
  providerUnsupported: 'Choose another above.',
  providerNeedsSignIn: 'Choose another provider above, or sign in with ChatGPT or OpenRouter.',
  apiModeUnsupported: 'Choose another provider above.',
  urlMissing: 'Enter it above.',
  keyMissing: 'Enter it above.',
  keyRejected: 'Enter a valid key above.',
  keyWanted: 'Enter one above.',
  modelNotFound: 'Check the model’s name and the address above.',
  redirected: 'Enter the final address above.',
  notModelServer: 'Check the address above; it usually ends in /v1.',
  jobMissing: 'It was deleted meanwhile. Close this form, and make a new one.',
  jobNeedsModel: 'Choose another model above.',
}
