import type { Phrase } from '#shared/problems'

/** One section of config.yaml, with the keys that are set away from Hermes's defaults. It never holds a value. */
export interface CarriedSection {
  name: string
  honoured: string[]
  unsupported: string[]
  /** What to do instead. */
  advice?: Phrase
}

export interface CarryOver {
  /** Hermes has written this config.yaml. */
  isHermesHome: boolean
  sections: CarriedSection[]
}
