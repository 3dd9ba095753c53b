import type { Settings } from '../options/resolve.js'
import type { Source } from './inputs.js'

/** One question and the options it is asked with: the run's own, or a check's. */
export interface Gate extends Settings {
  message: string | undefined
  check?: {
    name: string
    source: Source
    /** As `checks` would name it; undefined for the usual folder. */
    folder: string | undefined
  }
}
