import 'temml/dist/Temml-Local.css'
import { fromHtml } from 'hast-util-from-html'
import type { Options } from 'react-markdown'
import remarkMath from 'remark-math'
import temml from 'temml'
import type { TreeNode } from './markdown-tree.ts'

/** The largest size that a formula may ask for, in em and in points. */
const MAX_SIZE: [number, number] = [20, 200]

/** Temml writes the part of MathML that Chromium draws. */
function asMathMl(formula: string, displayMode: boolean) {
  try {
    const markup = temml.renderToString(formula, { displayMode, maxSize: MAX_SIZE, throwOnError: true })
    return { hName: displayMode ? 'div' : 'span', hChildren: fromHtml(markup, { fragment: true }).children }
  } catch {
    // A formula that does not parse is shown as it was written.
    return { hName: 'code', hChildren: [{ type: 'text', value: formula }] }
  }
}

function drawFormulas(node: TreeNode): void {
  if (node.type === 'math' || node.type === 'inlineMath')
    node.data = asMathMl(node.value ?? '', node.type === 'math')
  node.children?.forEach(drawFormulas)
}

export const MATHS_PLUGINS: Options['remarkPlugins'] = [
  [remarkMath, { singleDollarTextMath: false }],
  () => drawFormulas,
]
