import { defineConfig } from '@playwright/test'

export default defineConfig({
  outputDir: '../../test-results',
  workers: 1,
  timeout: 1_200_000,
  expect: { timeout: 480_000 },
  forbidOnly: true,
  reporter: 'list',
})
