// The package as its users get it.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { launch } from '../support/browsers.js';
import { ROOT, scratchFolder } from '../support/command.js';
import { copyOfProject, runIn } from '../support/project.js';
import { visit } from '../support/reader.js';
import { serve } from '../support/site.js';

const tool = (name) => join(ROOT, 'node_modules/.bin', name);
const source = copyOfProject();

function installed(from) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  runIn(folder, 'npm', 'install', '--ignore-scripts', '--no-audit', '--offline', from);
  return folder;
}

function fromGit() {
  runIn(source, 'git', 'init', '-q');
  runIn(source, 'git', 'add', '-A');
  const identity = [
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.org',
    '-c',
    'commit.gpgsign=false',
  ];
  runIn(source, 'git', ...identity, 'commit', '-qm', 'Copy');
  return installed(`git+file://${source}`);
}

const APPS = {
  git: fromGit(),
  tarball: installed(join(source, runIn(source, 'npm', 'pack', '--silent').trim())),
};

const DOCS = [
  'README.md',
  'README.ko.md',
  ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
];

function examples(language) {
  const blocks = DOCS.filter((path) => path.endsWith('.md')).flatMap((path) => [
    ...readFileSync(join(ROOT, path), 'utf8').matchAll(
      RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'),
    ),
  ]);
  assert.ok(blocks.length > 0);
  return blocks.map(([, code]) => code);
}

for (const [from, app] of Object.entries(APPS)) {
  test(`from ${from}: the docs' JavaScript gives what they say`, () => {
    for (const code of examples('js')) {
      assert.match(code, /; \/\/ => /);
      const checked = code.replace(/^(.*); \/\/ => (.*)$/gm, 'assert.deepEqual($1, $2);');
      writeFileSync(
        join(app, 'example.js'),
        `import assert from 'node:assert/strict';\n${checked}`,
      );
      runIn(app, process.execPath, 'example.js');
    }
  });

  test(`from ${from}: the docs' commands print what they say`, () => {
    const path = `PATH=${join(app, 'node_modules/.bin')}${delimiter}${process.env.PATH}`;
    for (const transcript of examples('console').flatMap((code) => code.split(/^\$ /m).slice(1))) {
      const [line, ...output] = transcript.split('\n');
      assert.equal(runIn(app, 'env', path, 'sh', '-c', `${line} 2>&1; true`), output.join('\n'));
    }
  });
}

const app = APPS.tarball;

test('the element can be imported without a DOM', () => {
  const script = `import { MutaliskSolver } from 'mutalisk/element'; console.log(typeof MutaliskSolver)`;
  assert.equal(runIn(app, process.execPath, '--input-type=module', '-e', script), 'function\n');
});

test('strict TypeScript accepts right use, and refuses wrong use', () => {
  writeFileSync(
    join(app, 'use.ts'),
    `import { minAttacks, parseInput, solve, type Solution } from 'mutalisk';
    import 'mutalisk/element';
    import create from 'mutalisk/glue';
    const solution: Solution = solve(parseInput('1 1'));
    const numbers: number[] = [minAttacks(1, 2), minAttacks(new Int32Array(3)), (await create())._minAttacks(1, 2, 3)];
    numbers.push(solution.proof?.prices[0] ?? 0, document.createElement('mutalisk-solver').attacks ?? 0);
    // @ts-expect-error
    minAttacks('12');
    // @ts-expect-error
    solution.proof?.reason.kind === 'luck';`,
  );
  for (const module of ['nodenext', 'preserve']) {
    assert.equal(runIn(app, tool('tsc'), '--strict', '--noEmit', '--module', module, 'use.ts'), '');
  }
});

test('a Vite app builds and runs', async (context) => {
  writeFileSync(
    join(app, 'index.html'),
    `<mutalisk-solver></mutalisk-solver><script type="module">
      import { minAttacks } from 'mutalisk'; import 'mutalisk/element'; import create from 'mutalisk/glue';
      create().then((glue) => { document.title = [minAttacks([60, 40]), glue._minAttacks(60, 0, 0)]; });
    </script>`,
  );
  runIn(app, tool('vite'), 'build', '--base', './');
  const browser = await launch();
  const { page, widget } = await visit(context, browser, await serve(join(app, 'dist')));
  context.after(() => browser.close());
  await page.waitForFunction(() => document.title === '9,7');
  assert.equal(await widget.answer(), '2');
});

test('publint finds nothing', () => {
  assert.match(runIn(source, tool('publint'), '--strict'), /All good/);
});
