import { writeFileSync } from 'node:fs'
import { GENERATED } from './generated.js'

for (const [path, text] of Object.entries(GENERATED)) writeFileSync(path, text)
