// Finds and starts the test browsers.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { getInstalledBrowsers } from '@puppeteer/browsers';
import puppeteer from 'puppeteer-core';

export const CACHE = join(
  process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'),
  'mutalisk',
  'browsers',
);

export const BROWSERS = {
  chrome: { variable: 'CHROME_PATH', debian: 'chromium', names: ['chromium', 'google-chrome'] },
  firefox: { variable: 'FIREFOX_PATH', debian: 'firefox-esr', names: ['firefox-esr', 'firefox'] },
};

export async function locate(browser) {
  const { variable, names } = BROWSERS[browser];
  const folders = process.env.PATH.split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const downloaded = await getInstalledBrowsers({ cacheDir: CACHE });
  return (
    process.env[variable] ??
    onPath.find((path) => existsSync(path)) ??
    downloaded.find((entry) => entry.browser === browser)?.executablePath
  );
}

export async function launch(browser = 'chrome') {
  const executablePath = await locate(browser);
  if (!executablePath) throw new Error(`${browser} is missing: npm test installs it.`);
  // Chromium's sandbox refuses to run as root.
  const args = browser === 'chrome' && process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  // The driver turns this off, which would hide failures on file://.
  const extraPrefsFirefox = { 'security.fileuri.strict_origin_policy': true };
  return puppeteer.launch({ browser, executablePath, args, extraPrefsFirefox, timeout: 120_000 });
}
