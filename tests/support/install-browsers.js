// Installs whichever test browser is missing: Debian's package if we may, else the maker's build.
import { spawnSync } from 'node:child_process';
import { detectBrowserPlatform, install, resolveBuildId } from '@puppeteer/browsers';
import { BROWSERS, CACHE, locate } from './browsers.js';

function aptGet(...args) {
  const [program, ...rest] = [
    ...(process.getuid?.() === 0 ? [] : ['sudo', '-n']),
    'apt-get',
    ...args,
  ];
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(program, rest, { stdio: ['ignore', 'ignore', 'inherit'], env }).status === 0;
}

for (const [browser, { debian }] of Object.entries(BROWSERS)) {
  if (await locate(browser)) continue;
  console.log(`Installing ${debian} for the tests…`);
  // The tests measure Korean text, which needs a font.
  if (aptGet('update')) aptGet('install', '-y', '--no-install-recommends', debian, 'fonts-nanum');
  if (await locate(browser)) continue;
  const buildId = await resolveBuildId(browser, detectBrowserPlatform(), 'stable');
  await install({ browser, buildId, cacheDir: CACHE });
}
