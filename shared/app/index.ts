export {
  acceleratorOf,
  actionForKey,
  ACTIONS,
  APP_COMMANDS,
  isAvailable,
  isView,
  labelKey,
  VIEWS,
  type ActionId,
  type View,
} from './actions.ts'
export {
  APP_CALLS,
  type AppEvents,
  type AppState,
  type Destination,
  type FirstScreen,
  type HomeScreen,
  type HomeState,
  type Preferences,
  type WindowPlace,
} from './calls.ts'
