import { counted, grouped } from '../../words/language.js';

const en = {
  help: `Usage: mutalisk check [options] -- COMMAND...
       mutalisk check -- python3 main.py

Runs COMMAND on judge-format inputs until it prints a wrong answer, and shows that input.

  --all           try all 219,660 inputs, so that a pass is a proof
  --hard          use the limits of the version with 20 SCVs
  --timeout SEC   time allowed for each run (default: 2)
  --jobs N        runs at once (default: one for each core)
  --json          print one JSON object
  --lang ko|en    the language of messages (default: your locale's)

Exit status: 0 nothing failed, 1 a counterexample, 2 wrong usage or a command that cannot start.`,
  noCommand: 'Put the program after "--", as in: mutalisk check -- python3 main.py',
  badTimeout: '--timeout takes seconds, above 0 and up to 3600.',
  badJobs: '--jobs takes a whole number from 1 to 256.',
  allAndHard: '--all and --hard cannot be combined: twenty SCVs have too many inputs to try.',
  /** @type {(program: string, code: string) => string} */
  cannotStart: (program, code) =>
    `Cannot start ${program} (${code}). No shell is used: write ./main or python3 main.py, unquoted.`,
  /** @param {string} time */
  timeLeft: (time) => `${time} left`,
  /** @param {number} tried */
  passed: (tried) =>
    `AC: right on all ${grouped(tried)} inputs tried, of the 219,660 possible. --all tries every one.`,
  /** @param {number} tried */
  passedAll: (tried) => `AC: right on all ${grouped(tried)} inputs, which is every one possible.`,
  /** @param {number} tried */
  passedHard: (tried) =>
    `AC: right on all ${grouped(tried)} inputs tried, with up to 20 SCVs. That is a sample, not a proof.`,
  verdicts: {
    WA: 'wrong answer',
    RE: 'runtime error',
    TLE: 'time limit exceeded',
    OLE: 'output limit exceeded',
  },
  /** @param {number} tried */
  after: (tried) => `after ${counted(tried, 'input')}`,
  input: 'Input',
  expected: 'Expected output',
  actual: 'Actual output',
  stderr: 'End of stderr',
  nothing: '(nothing)',
  causes: {
    'no-output': 'The program printed nothing. Does it read stdin, and handle this many SCVs?',
    'extra-output': 'The right number is there, among other output. Print the number alone.',
    greedy:
      'Too high, and equal to greedy: giving the 9, 3 and 1 in order of HP is not always best.',
    'too-high': 'Too high: the program misses a shorter plan, such as the one below.',
    'too-low':
      'Too low: no plan is that short. Does it stop early, or hit one SCV twice in an attack?',
  },
  /** @param {string | number | null} how */
  crashed: (how) => `The program ended with ${typeof how === 'string' ? how : `status ${how}`}.`,
  /** @param {number} seconds */
  slow: (seconds) => `The program was still running after ${seconds} s.`,
  endless: 'The program kept printing and was stopped.',
};

/** @type {typeof en} */
const ko = {
  help: `사용법: mutalisk check [옵션] -- 명령...
        mutalisk check -- python3 main.py

프로그램이 틀릴 때까지 여러 입력으로 실행해 보고, 찾은 반례를 보여 줍니다.

  --all           가능한 입력 219,660개를 모두 시도 (통과하면 정답임이 증명됩니다)
  --hard          SCV가 20개까지인 버전의 제한 사용
  --timeout 초    실행 한 번의 제한 시간 (기본값: 2)
  --jobs N        동시에 실행할 개수 (기본값: 코어 수)
  --json          JSON 객체 하나로 출력
  --lang ko|en    메시지 언어 (기본값: 로캘)

종료 코드: 0 통과, 1 반례 발견, 2 사용법 오류 또는 실행할 수 없는 명령.`,
  noCommand: '"--" 뒤에 실행할 프로그램을 쓰세요. 예: mutalisk check -- python3 main.py',
  badTimeout: '--timeout에는 0보다 크고 3600 이하인 초를 쓰세요.',
  badJobs: '--jobs에는 1 이상 256 이하의 정수를 쓰세요.',
  allAndHard: '--all과 --hard는 함께 쓸 수 없습니다. SCV가 20개이면 입력이 너무 많습니다.',
  cannotStart: (program, code) =>
    `실행할 수 없습니다: ${program} (${code}). 셸을 거치지 않으니 ./main, python3 main.py처럼 따옴표 없이 쓰세요.`,
  timeLeft: (time) => `${time} 남음`,
  passed: (tried) =>
    `AC: 가능한 입력 219,660개 중 ${grouped(tried)}개를 시도해 모두 맞았습니다. 전부 시도하려면 --all을 쓰세요.`,
  passedAll: (tried) => `AC: 가능한 입력 ${grouped(tried)}개를 모두 맞았습니다.`,
  passedHard: (tried) =>
    `AC: SCV가 20개까지인 입력 ${grouped(tried)}개를 시도해 모두 맞았습니다. 일부만 시도했으므로 증명은 아닙니다.`,
  verdicts: { WA: '틀렸습니다', RE: '런타임 에러', TLE: '시간 초과', OLE: '출력 초과' },
  after: (tried) => `입력 ${grouped(tried)}개 시도`,
  input: '반례 입력',
  expected: '정답',
  actual: '내 출력',
  stderr: '표준 에러의 끝부분',
  nothing: '(없음)',
  causes: {
    'no-output': '아무것도 출력하지 않았습니다. 표준 입력을 읽는지, 이 N도 처리하는지 확인하세요.',
    'extra-output': '정답 외에 다른 내용도 출력했습니다. 디버그 출력을 지우고 수만 출력하세요.',
    greedy:
      '정답보다 크고 그리디의 결과와 같습니다. 체력이 큰 순서로 때리는 것이 항상 최선은 아닙니다.',
    'too-high': '정답보다 큽니다. 아래와 같은 더 짧은 방법을 놓치고 있습니다.',
    'too-low':
      '정답보다 작습니다. 너무 일찍 끝내거나, 한 공격에서 같은 SCV를 두 번 때리지 않는지 확인하세요.',
  },
  crashed: (how) =>
    `프로그램이 비정상 종료했습니다 (${typeof how === 'string' ? how : `종료 코드 ${how}`}).`,
  slow: (seconds) => `${seconds}초가 지나도 끝나지 않았습니다.`,
  endless: '출력이 끝나지 않아 중단했습니다.',
};

export const STRINGS = { en, ko };
