// Whoever can write the cache can make an entry with no seal. Such an entry may keep a gate shut,
// but it must not take the judge's place in a run that could end green.
import type { Options } from '../../options/derive.js'
import type { Answer, Answered, Unanswered } from '../../verdict/answer.js'
import { objects } from '../../verdict/objection.js'

/** A reviewer who lifts a block answers for its reason, so that reason must be the judge's own. */
export function blocksNeedSeals(options: Options): boolean {
  return options['override-by'].length > 0
}

/** Keeps a reviewer from taking what anyone could have written for the judge's words. */
export function labelIfUnsealed(stored: Answered, options: Options): Answered {
  if (!needsConfirming(stored, options)) return stored
  return { ...stored, reason: `A stored block with no seal says: ${stored.reason}` }
}

/** Whether the judge must be asked although this was stored. */
export function needsConfirming(stored: Answer, options: Options): boolean {
  if (!stored.isUnsealed) return false
  // A planted overflow would let an author choose to be judged in small parts.
  const isOverflow = stored.kind !== 'answered'
  return isOverflow || blocksNeedSeals(options)
}

/** The answer that counts, once the judge has given its own. Asking gives no second try. */
export function confirm(stored: Answer, judged: Answer, options: Options): Answer {
  // A pass that met the stored block on its way to the store comes back as that block.
  const isJudgesBlock = judged.kind === 'answered' && objects(judged, options) && !judged.isUnsealed
  if (isJudgesBlock) return judged
  const standing =
    stored.kind === 'answered' ? standingBlock(stored, judged) : standingOverflow(stored, judged)
  return { ...standing, usage: judged.usage, cached: judged.cached }
}

function standingBlock(stored: Answered, judged: Answer): Answered {
  if (judged.kind === 'answered')
    return { ...stored, reason: `The judge passed this when asked again. ${stored.reason}` }
  const doubt = `The judge could not be asked again. ${judged.fault.message}`
  return { ...stored, isUnconfirmed: true, reason: `${doubt} ${stored.reason}` }
}

/** The parts may hold a block, which neither a pass of the whole nor on-error may undo. */
function standingOverflow(stored: Unanswered, judged: Answer): Answer {
  if (judged.kind === 'answered') return stored
  return { ...judged, fault: judged.fault.amend({ unreachable: false }) }
}
