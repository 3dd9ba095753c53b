import { afterEach, expect } from '@jest/globals'
import fc from 'fast-check'
import { openBoxes } from './box.js'

fc.configureGlobal({ seed: 20270102, numRuns: 200 })

// Every test also proves that its runs left no process and no temporary file behind.
afterEach(async () => {
  const leftovers = await Promise.all(openBoxes.splice(0).map((box) => box.close()))
  expect(leftovers.flat()).toEqual([])
})
