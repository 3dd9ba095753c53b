import type { Log } from '../base/log.js'
import { totalUsage } from '../verdict/answer.js'
import type { Result } from './judge.js'

const BAR_WIDTH = 20

/**
 * Shows how far the evaluation is and what it has spent. A log gets a line only when the bar grows.
 */
export function trackProgress(
  total: number,
  log: Log,
  isRedrawn: boolean,
): (results: Result[]) => void {
  let done = 0
  let spentUsd = 0
  let shownLength = -1
  const show = (): void => {
    const length = Math.floor((done / Math.max(total, 1)) * BAR_WIDTH)
    if (length === shownLength && !isRedrawn) return
    shownLength = length
    const bar = '█'.repeat(length).padEnd(BAR_WIDTH, '░')
    log.status('eval', `${bar} ${done}/${total} cases, $${spentUsd.toFixed(2)} spent`)
  }
  show()
  return (results) => {
    const trials = new Set(results.flatMap(({ trial, earlier }) => [trial, earlier ?? trial]))
    spentUsd += totalUsage([...trials]).costUsd
    done++
    show()
  }
}
