import { Markup } from './markup.js'

export const STYLE = new Markup(`
:root { color-scheme: light dark; --ink: light-dark(#1f2328, #e6edf3); --soft: light-dark(#59636e, #9da7b3);
  --line: light-dark(#d8dee4, #3d444d); --pass: light-dark(#dafbe1, #12361f); --block: light-dark(#ffe0dd, #52201f);
  --error: light-dark(#fff1b8, #473a0e); --wrong: light-dark(#cf222e, #ff7b72); --plot: light-dark(#0969da, #58a6ff) }
body { font: 14px/1.5 system-ui, sans-serif; color: var(--ink); max-width: 68rem; margin: 1.5rem auto; padding: 0 1rem }
h1 { font-size: 1.6rem; margin: 0 } h2 { font-size: 1.15rem; margin: 1.6rem 0 .4rem } p { margin: .3rem 0 }
.soft, thead th { color: var(--soft) } .wide { overflow-x: auto }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .6rem; text-align: left; vertical-align: top; border-bottom: 1px solid var(--line) }
thead th, .grid tbody th { font-weight: normal }
.figures :is(td, th + th), .rates .figure { text-align: right; white-space: nowrap }
.rates :is(td, th) { border: 0; padding-block: .05rem; vertical-align: middle; white-space: nowrap }
.rates :is(thead, tbody) { border-bottom: 1px solid var(--line) }
.plot { width: 38%; min-width: 10rem } .axis { display: grid; grid-template-columns: 1fr auto 1fr }
.axis :last-child { text-align: right }
svg { display: block; width: 100%; height: 20px; overflow: visible }
svg line { stroke: var(--line) } svg .interval { stroke: var(--plot); stroke-width: 6; opacity: .35 }
svg circle { fill: var(--plot) }
.grid { table-layout: fixed; min-width: calc(20rem + var(--checks) * 9rem); overflow-wrap: anywhere }
.grid thead th:first-child { width: 22rem } .grid td { border-left: 1px solid var(--line) }
.pass { background: var(--pass) } .block { background: var(--block) } .error { background: var(--error) }
.skipped { color: var(--soft) } .wrong summary { font-weight: 600; color: var(--wrong) } summary { cursor: pointer }
article { border-left: 3px solid var(--line); padding-left: .8rem; margin: .8rem 0; overflow-wrap: anywhere }
code { display: block; font-size: 12px; color: var(--soft); user-select: all }
`)
