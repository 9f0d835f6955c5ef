export {
  amount,
  asWritten,
  count,
  FORMS,
  group,
  interval,
  like,
  limit,
  names,
  section,
  setting,
  text,
  toggle,
  type Form,
} from './forms.ts'
export { warningOf, withDefaults } from './read.ts'
