// Whoever can write the cache can make an entry with no seal. Such an entry may keep a gate shut,
// but it must not take the judge's place in a run that could end green.
import type { Options } from '../../options/derive.js'
import type { Answer, Answered, Unanswered } from '../../verdict/answer.js'
import { objects } from '../../verdict/objection.js'

/** A reviewer who lifts a block answers for its reason, so that reason must be the judge's own. */
export function blocksNeedSeals(options: Options): boolean {
  return options['override-by'].length > 0
}

/** Whether the judge must be asked although this was stored. */
export function needsConfirming(stored: Answer, options: Options): boolean {
  if (!stored.isUnsealed) return false
  // A planted overflow would let an author choose to be judged in small parts.
  const isOverflow = stored.kind !== 'answered'
  return isOverflow || blocksNeedSeals(options)
}

/** The answer that counts, once the judge has been asked again. Asking gives no second try. */
export function confirm(stored: Answer, fresh: Answer, options: Options): Answer {
  if (fresh.kind === 'answered' && objects(fresh, options)) return fresh
  const standing =
    stored.kind === 'answered' ? standingBlock(stored, fresh) : standingOverflow(stored, fresh)
  return { ...standing, usage: fresh.usage, cached: false }
}

function standingBlock(stored: Answered, fresh: Answer): Answered {
  if (fresh.kind === 'answered') return stored
  const doubt = `This stored block has no seal, and the judge could not confirm it. ${fresh.fault.message}`
  return { ...stored, isUnconfirmed: true, reason: `${doubt} It says: ${stored.reason}` }
}

/** The parts may hold a block, which neither a pass of the whole nor an outage may undo. */
function standingOverflow(stored: Unanswered, fresh: Answer): Answer {
  const couldEndGreen = fresh.kind === 'answered' || fresh.fault.traits.unreachable
  return couldEndGreen ? stored : fresh
}
