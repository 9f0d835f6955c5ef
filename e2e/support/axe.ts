import { AxeBuilder } from '@axe-core/playwright'
import { expect } from '@playwright/test'

export async function seriousFindings(page) {
  await expect(page.getByLabel('Loading').filter({ visible: true })).toHaveCount(0)
  const found: string[] = []
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
    for (const { id, impact, nodes } of violations) {
      if (impact === 'serious' || impact === 'critical')
        found.push(`${colorScheme} ${id}: ${nodes.map(({ html }) => html).join(' ')}`)
    }
  }
  return found
}
