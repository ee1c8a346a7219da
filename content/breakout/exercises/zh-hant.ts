import type en from './en.ts';

const md = String.raw;

const scene =
  '磚塊的左下角在 $(0, 0)$，右上角在 $(8, 4)$。半徑 1 的球從 $\\val{ball}$ 出發，$\\v = \\val{v}$。';

const brickHints = [
  '球心走到 $x = -1$ 時，球碰到左邊那面牆所在的直線；走到 $y = -1$ 時，碰到下面那面牆所在的直線。',
  '左邊要 {toLeft} 秒，下面要 {toBottom} 秒。這兩個時刻，球真的在那面牆旁邊嗎？',
];

const brickSolution =
  '球在 {toLeft} 秒時碰到左邊那條直線，在 {toBottom} 秒時碰到下面那條。{early} 秒時球心在 {passing}，還在那面牆的端點之外，所以球繼續飛。{time} 秒時球心在 {touching}，正好就在另一面牆旁邊：撞到了。';

const endless = '那是球最先碰到的**直線**。可是那時球心在 {passing}，還在那面牆的端點之外。';

const brick = {
  title: '一顆球和一個磚塊',
  summary: '球在磚塊左下方的 {ball}，速度是 {velocity}。',
};

const rule =
  '擋板會讓球從正上方偏開 $\\theta = 60^\\circ \\cdot f$ 彈出去，其中 $f$ 在擋板左端是 $-1$，在右端是 $1$。';

export default {
  'which-wall': {
    prompt: `${scene}它會撞到哪一面牆？`,
    options: { left: '左邊那面', bottom: '下面那面', none: '都撞不到' },
    hints: brickHints,
    solution: brickSolution,
    figure: brick,
    mistakes: { endless },
  },
  'brick-time': {
    prompt: `${scene}它什麼時候撞到磚塊？`,
    unit: '秒',
    hints: brickHints,
    solution: brickSolution,
    figure: brick,
    mistakes: { endless, centre: '那是球心到達磚塊的時間。球的邊緣會更早碰到。' },
  },
  'paddle-angle': {
    prompt: `${rule}擋板寬 {width}，中心在 {middle}，球落在 {x}。$\\theta$ 是幾度？`,
    unit: '°',
    hints: ['球的落點離中心多遠？在左邊就算負的。', '把這段距離除以寬度的一半，也就是 {half}，就得到 $f$。'],
    solution: md`
$$\begin{aligned} f &= (\val{x} - \val{middle}) / \val{half} = \val{f} \\ \theta &= 60^\circ \cdot \factor{f} = \val{answer}^\circ \end{aligned}$$
    `,
    mistakes: {
      wholeWidth: '你除的是整個寬度。擋板的一端離中心只有半個寬度。',
      sign: '左右反了。要用球的位置減去擋板的位置。',
      share: '那是 $f$。再把它換成角度。',
    },
  },
  'paddle-velocity': {
    prompt: `${rule}球以 $\\v = \\val{incoming}$ 飛來，落在 $f = \\val{f}$，反彈後速率不變。它的新速度是多少？`,
    hints: [
      '原來的速度只有長度會留下來，也就是 {speed}。',
      '角度是 $\\val{theta}^\\circ$，那個方向的單位向量是 $[\\sin\\theta, \\cos\\theta]$。',
    ],
    solution: md`
速率是 {speed}，而 $\theta = 60^\circ \cdot \factor{f} = \val{theta}^\circ$。

$$\val{speed} \cdot [\sin\theta, \cos\theta] \approx \val{answer}$$
    `,
    mistakes: {
      mirror: '那是真實的反彈。這塊擋板不管球從哪個方向來。',
      swapped: '正弦和餘弦放反了。角度是從正上方量起的，所以餘弦配的是 $y$。',
      unit: '方向對了，但長度是 1。再乘上速率。',
    },
  },
  'hit-the-brick': {
    prompt: `${rule}這塊擋板寬 4 格，從球的落點到磚塊的向量是 $\\val{away}$。滑動擋板，讓球打中磚塊。`,
    figure: {
      title: '一塊擋板、一顆落下的球和一個磚塊',
      handles: { paddle: '擋板' },
      summary: '擋板的中心在 x = {paddle}，球會落在 x = {landing}。',
    },
    hints: [
      '磚塊的方向從正上方偏開 $\\val{theta}^\\circ$。$f$ 要是多少，角度才會接近它？',
      '$f$ 要接近 {f}。半塊擋板是 2 格，所以球要落在離中心 $2f$ 格的地方。',
    ],
    solution: md`
磚塊在 $\val{theta}^\circ$ 的方向，所以取 $f = \val{f}$ 就行。以右邊為正，球要落在離擋板中心 $2 \cdot \factor{f} = \val{offset}$ 格的地方。
    `,
    miss: '擋板放在那裡，球會以 {angle}° 彈出去，打不中磚塊。',
    mistakes: {
      dropped: '擋板已經不在球的下面了。',
      wrongWay: '這樣球會往另一邊飛。把擋板往**遠離**磚塊的方向移，球才會落在靠近磚塊的那一半。',
    },
  },
} satisfies typeof en;
