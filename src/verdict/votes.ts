import { invalidAnswer } from './classify.js'
import { failed, totalUsage, worst, type Judgement, type Tally } from './judgement.js'

export function majorityOf(votes: number): number {
  return (votes + 1) / 2
}

function sideOf({ outcome, defaulted }: Judgement): keyof Tally {
  if (outcome === 'fail') return 'block'
  return outcome === 'pass' && !defaulted ? 'pass' : 'spoiled'
}

function tally(cast: readonly Judgement[]): Tally {
  const counts = { pass: 0, block: 0, spoiled: 0 }
  for (const vote of cast) counts[sideOf(vote)]++
  return counts
}

/** The fewest further votes that could settle it; 0 when it is settled or can no longer be. */
export function votesWanted(cast: readonly Judgement[], votes: number): number {
  const { pass, block } = tally(cast)
  const short = majorityOf(votes) - Math.max(pass, block)
  return short > 0 && short <= votes - cast.length ? short : 0
}

export function countVotes(cast: readonly Judgement[], votes: number): Judgement {
  const counts = tally(cast)
  const whole = {
    votes: counts,
    usage: totalUsage(cast),
    cached: cast.every(({ cached }) => cached),
    usedTools: cast.some(({ usedTools }) => usedTools),
  }
  const winner = cast.find((vote) => sideOf(vote) !== 'spoiled' && counts[sideOf(vote)] >= majorityOf(votes))
  if (winner) return { ...winner, ...whole }

  const [first = failed(invalidAnswer('No vote was cast.')), ...others] = cast
    .filter((vote) => sideOf(vote) === 'spoiled')
    .map((vote) =>
      vote.fault ? vote : failed(invalidAnswer('A default answer does not count as a vote to pass.'), vote),
    )
  const spoiled = worst([first, ...others])
  // on-error must not wave through a change that a vote blocked, or that made a vote invalid.
  const unreachable = counts.block === 0 && [first, ...others].every(({ fault }) => fault?.unreachable)
  const fault = (spoiled.fault ?? invalidAnswer('')).amend(
    { unreachable },
    `The votes gave no majority. ${spoiled.reason}`,
  )
  return failed(fault, { ...spoiled, ...whole })
}
