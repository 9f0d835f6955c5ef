// The example skills, which the bundler takes in as text.
import ordersChecks from '../../../../examples/orders-csv-check/assets/checks.yaml?raw'
import ordersCsv from '../../../../examples/orders-csv-check/assets/orders-test.csv?raw'
import ordersRules from '../../../../examples/orders-csv-check/assets/rules.yaml?raw'
import ordersSkill from '../../../../examples/orders-csv-check/SKILL.md?raw'
import notesChecks from '../../../../examples/release-notes/assets/checks.yaml?raw'
import notesRules from '../../../../examples/release-notes/assets/rules.yaml?raw'
import notesSkill from '../../../../examples/release-notes/SKILL.md?raw'

export const EXAMPLES = {
  'orders-csv-check': {
    'SKILL.md': ordersSkill,
    'assets/checks.yaml': ordersChecks,
    'assets/rules.yaml': ordersRules,
    'assets/orders-test.csv': ordersCsv,
  },
  'release-notes': {
    'SKILL.md': notesSkill,
    'assets/checks.yaml': notesChecks,
    'assets/rules.yaml': notesRules,
  },
}
