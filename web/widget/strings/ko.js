import { grouped } from '../../words/language.js';

/** @param {number} place */
const nth = (place) => (place === 1 ? '첫 번째' : `${grouped(place)}번째`);

/** @type {import('./en.js').Strings} */
export const ko = {
  name: '뮤탈리스크 풀이기',
  tabs: { plan: '풀이', play: '해보기', greedy: '그리디', dp: 'DP', bfs: 'BFS', why: '증명' },
  blocked:
    '이 페이지가 WebAssembly를 차단해 계산할 수 없습니다. 작성자는 CSP에 ‘wasm-unsafe-eval’을 추가하거나 iframe을 쓰면 됩니다.',

  hpOf: (scv) => `SCV ${scv}의 체력`,
  add: 'SCV 추가',
  remove: '마지막 SCV 삭제',
  samples: '예제 입력',
  done: '입력 칸으로 옮기기',
  pasted: '입력한 내용',
  more: (count) => `외 ${grouped(count)}개`,
  countOrHp: (first) => `첫 번째 수(${first})는 SCV의 개수인가요, 체력인가요?`,
  readings: [(count) => `개수 (SCV ${count}개)`, (count) => `체력 (SCV ${count}개)`],
  nothingToDo: '모든 SCV의 체력이 이미 0이어서 공격할 필요가 없습니다.',
  concealed: '정답을 가려 두었습니다. 몇 번 만에 모두 파괴할 수 있을까요?',
  tryIt: '직접 해보기',
  reveal: '정답 보기',
  tryArmy: (hp) => `(${hp.join(', ')}) 보기`,
  judgeOnly:
    'DP 표와 BFS는 문제의 제한(SCV 3개, 체력 60)까지만 보여 줍니다. 이 입력은 다른 탭에서 볼 수 있습니다.',

  previous: '이전',
  next: '다음',
  play: '자동 재생',
  pause: '일시 정지',
  step: '단계',
  census: (alive, all) => `SCV ${grouped(all)}개 중 ${grouped(alive)}개 생존. 일부만 표시합니다.`,

  start: '공격하기 전',
  rule: '한 번의 공격은 서로 다른 SCV를 최대 3개 때립니다. 데미지는 차례로 9, 3, 1입니다.',
  attackOf: (step, last) =>
    `${grouped(last)}번 중 ${nth(step)} 공격${step === last ? ': 모두 파괴' : ''}`,

  pick: (attack, damage) => `${nth(attack)} 공격: ${damage} 데미지는 누구에게?`,
  howToPlay: 'SCV를 누르거나 번호 키를 누르세요.',
  onTrack: '✓ 아직 최소 횟수로 끝낼 수 있습니다.',
  wasted: (attacks, count) =>
    `✗ ${attacks.map(nth).join(', ')}${count > attacks.length ? ' 등의' : ''} 공격 때문에 ${count}번 더 공격하게 됩니다. 되돌려서 순서를 바꿔 보세요.`,
  finished: (attacks) => `${attacks}번 만에 모두 파괴했습니다`,
  perfect: '✓ 최소 횟수입니다!',
  hinted: (order, undoFirst) =>
    `${undoFirst ? '이번 선택을 되돌린 뒤 ' : ''}${order} 순서로 때려 보세요.`,
  undo: '되돌리기',
  hint: '힌트',
  restart: '처음부터',

  greedy: '그리디',
  optimum: '최적',
  times: (attacks) => `${grouped(attacks)}번`,
  greedyWrong: (attack, greedy, best) =>
    `체력이 큰 순서로 때리는 그리디는 ${nth(attack)} 공격에서 틀립니다. ${greedy} 순서는 ${best} 순서보다 한 번 손해입니다.`,
  greedyRight: '여기서는 그리디(체력이 큰 순서)도 맞지만, 반례가 있습니다.',
  greedyUnfinished: (attacks) =>
    `너무 길어 ${grouped(attacks)}번까지만 해 봤습니다. 여기까지는 그리디도 최적입니다.`,

  recurrence:
    '인덱스는 남은 체력이고, 음수는 0으로 봅니다(밑줄). ✓가 최솟값입니다. 칸을 눌러 따라가 보세요.',
  base: (steps, fewest) =>
    `초기값입니다. 모두 파괴되어 더 공격할 필요가 없습니다. ${steps}번 만에 내려왔고, 최소는 ${fewest}번입니다.`,
  slice: (third) => `SCV 3의 체력이 ${third}일 때의 DP 표 히트맵`,

  layer: (depth, states) =>
    depth === 0 ? '깊이 0: 시작 상태' : `깊이 ${depth}: 상태 ${grouped(states)}개 × 공격 6가지`,
  fresh: '새 상태',
  repeated: '이미 방문',
  pathFound: '찾은 경로',
  pathSoFar: '여기까지의 경로',

  proofPages: ['이유', '가격으로 검산'],
  needed: '필요한 양',
  available: '가능한 양',
  priced: (prices, attacks) =>
    `데미지 9, 3, 1을 각각 ${prices.join('원, ')}원이라 합시다. SCV 하나는 최대 ${grouped(attacks)}번 맞습니다.`,
  columns: ['SCV', '체력', '가장 싼 방법', '비용'],
  impossible: '불가능',
  balance: (cost, budget) => `총비용 ${cost} > 예산 ${budget}`,
};
