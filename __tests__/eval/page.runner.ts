import { expect, test } from '@jest/globals'
import { chromium } from '../support/chromium.js'
import { migrations, scene } from './scene.js'

const HOSTILE = `</td><script>document.title='run'</script><img src=x onerror="document.title='run'"> &amp; <b>`

/** Looks at the page from a frame around it, since the page itself allows no script. */
const PROBE = `<iframe src="out.html" width="1000" height="800"></iframe><pre></pre><script>
onload = () => {
  const page = frames[0].document
  const all = (selector) => [...page.querySelectorAll(selector)]
  const reason = page.querySelector('.grid .block p')
  const wasVisible = reason.checkVisibility()
  page.querySelector('.grid .block summary').click()
  const plot = page.querySelector('svg').getBoundingClientRect()
  const dot = page.querySelector('circle').getBoundingClientRect()
  document.querySelector('pre').textContent = encodeURIComponent(JSON.stringify({
    title: page.title,
    foreign: all('script, img, b, link, [src], [href]').length,
    subject: page.querySelector('.grid tbody th').textContent.slice(8),
    verdicts: all('.grid summary').map((cell) => cell.textContent),
    reason: [reason.textContent, wasVisible, reason.checkVisibility()],
    dotAt: (dot.x + dot.width / 2 - plot.x) / plot.width,
    overflows: page.documentElement.scrollWidth > page.documentElement.clientWidth,
  }))
}</script>`

test('in Chromium the page has its grid and plot, and commit messages and reasons are text', async () => {
  const { box, project, evaluate } = scene(migrations('fine', 'fine', 'fine', 'BAD'))
  project.git(project.author, 'commit', '--amend', '-m', HOSTILE)
  project.checkout(project.push())
  box.fake(`answer(/^\\+BAD/m.test(stdin) ? 'no' : 'yes', { reason: ${JSON.stringify(HOSTILE)} })`)
  expect((await evaluate(['--last=4', '--html=../out.html'])).code).toBe(0)

  const { stdout } = await chromium(box, box.write('../probe.html', PROBE), [
    '--allow-file-access-from-files',
    '--dump-dom',
  ])
  expect(JSON.parse(decodeURIComponent(/<pre>(.*?)<\/pre>/.exec(stdout)[1]))).toEqual({
    title: 'Evaluation of the checks',
    foreign: 0,
    subject: HOSTILE,
    verdicts: ['blocked', 'passed', 'passed', 'passed'],
    reason: [HOSTILE, false, true],
    dotAt: expect.closeTo(0.25, 2),
    overflows: false,
  })
})
