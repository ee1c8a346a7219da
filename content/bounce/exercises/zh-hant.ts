import type en from './en.ts';

const md = String.raw;

const negated = md`
這是 $-\v$，球會原路折返。反彈時，沿著牆的部分要保持不變。
`;

export default {
  'unit-normal': {
    prompt: md`
有一面牆的方向是 $\B = \val{b}$。求指向 $\B$ 左側的單位法向量 $\n$。
    `,
    hints: [
      md`
向左轉 90°，$[b_1, b_2]$ 會變成 $[-b_2, b_1]$。
      `,
      md`
轉完是 $\val{turned}$。接著把長度變成 1。
      `,
    ],
    solution: md`
把 $\B$ 轉成 $\val{turned}$，再除以 $\norm{\B} = \val{base}$。

$$\n = \val{turned} \,/\, \val{base} = \val{answer}$$
    `,
    mistakes: {
      notUnit: '方向對了，但長度是 {base}。單位法向量的長度要是 1。',
      otherSide: md`
這是 $\B$ 右側的單位法向量。要左側的那個，負號得加在 $b_2$ 上：$[-b_2, b_1]$。
      `,
      along: '這個單位向量是沿著牆的。法向量要從牆面伸出來，所以還得轉 90°。',
      onlySwapped: md`
分量對調了，但轉 90° 還要把其中一個變號：$[-b_2, b_1]$。
      `,
    },
  },
  across: {
    prompt: md`
牆的單位法向量 $\n = \val{n}$ 指向一顆球，球的速度是 $\v = \val{v}$。球和牆的距離每秒縮短幾個單位？
    `,
    hints: [
      md`
只有 $\v$ 垂直於牆的部分會讓距離縮短。
      `,
      md`
算算看 $\v \cdot \n$，那是距離每秒**增加**多少。
      `,
    ],
    solution: md`
$$\begin{aligned} \v \cdot \n &= \factor{v1} \cdot \factor{n1} + \factor{v2} \cdot \factor{n2} \\ &= \val{amount} \end{aligned}$$

負號表示球逆著 $\n$ 走，所以距離每秒縮短 **{answer}**。
    `,
    mistakes: {
      negative: md`
這是 $\v \cdot \n$，它的負號已經是「縮短」的意思了。縮短的量要用正數回答。
      `,
      speed: '這是整個速率。其中有一部分沿著牆，不會讓球更靠近。',
      along: md`
這是沿著牆的速率。要算垂直的部分，請和 $\n$ 做內積。
      `,
    },
  },
  reflect: {
    prompt: md`
一顆球以 $\v = \val{v}$ 撞上固定的牆，箭頭 $\val{normal}$ 垂直於牆面。完全彈性反彈之後，速度是多少？
    `,
    hints: [
      '那個箭頭有多長？公式需要長度為 1 的法向量。',
      md`
用 $\n = \val{n}$ 可以算出 $\v \cdot \n = \val{amount}$。再代入 $\v - 2(\v \cdot \n)\,\n$。
      `,
    ],
    solution: md`
箭頭的長度是 5，所以 $\n = \val{n}$。

$$\begin{aligned} \v \cdot \n &= \factor{v1} \cdot \factor{n1} + \factor{v2} \cdot \factor{n2} \\ &= \val{amount} \\ \mathbf{v}' &= \val{v} + \val{push}\,\val{n} \\ &= \val{answer} \end{aligned}$$
    `,
    mistakes: {
      notUnit: '這顆球快得太離譜了。法向量的長度是 5，牆推的力道就成了 25 倍。請先化為單位向量。',
      negated,
      once: '垂直的部分只減了一次，球會貼著牆滑走。要減兩次。',
      floor: md`
把 $y$ 變號是撞到水平地板的反彈。這面牆是斜的，要反過來的是法向量方向的那部分。
      `,
      wrongPart: '你把沿著牆的部分反過來，垂直的部分卻沒動，球會直接穿牆。兩者要對調。',
    },
  },
  'bank-shot': {
    prompt: md`
這顆球的半徑是 1，位置在 $\val{ball}$。拖曳 $\v$，讓球在地板上完全彈性反彈一次之後，球心從目標 $\val{target}$ 旁邊 {tolerance} 以內經過。答對了才會畫出反彈後的路徑。
    `,
    hints: [
      '入射角等於反射角。所以就當作地板不存在，瞄準目標在鏡子裡的像。',
      md`
球心是在高度 1 回頭，不是 0，所以鏡子在那個高度。目標的像在 $\val{image}$。
      `,
    ],
    solution: md`
球心在離地板一個半徑的地方回頭。把目標對直線 $y = 1$ 做鏡射，得到 $\val{image}$，瞄準那裡就對了。

$$\val{image} - \val{ball} = \val{aim}$$

朝這個方向的速度都可以，例如 $\v = \val{velocity}$。
    `,
    mistakes: {
      never: '這顆球永遠碰不到地板。它得先反彈一次，請往下瞄準。',
      radius: '球沒有大小的話，這樣就對了。但這顆球的球心在離地板一個半徑的地方回頭，所以鏡子在高度 1。',
    },
    miss: md`
球在 $x = \val{x}$ 反彈，離目標還差 {miss}。它來的時候多陡，離開時就多陡。
    `,
    figure: {
      title: '球、地板和目標',
      handles: { velocity: '速度' },
      target: '目標',
      summary: '球在 {ball}，速度是 {velocity}。目標在 {target}，地板的高度是 0。',
    },
  },
  'find-restitution': {
    prompt: md`
一顆球以速度 $\val{v}$ 撞上水平的地板，離開時的速度是 $\val{after}$。恢復係數 $e$ 是多少？
    `,
    hints: [
      '恢復係數只管垂直於地板的運動。那是哪一個分量？',
      '球落下的速率是 {inward}，彈起的速率是 {outward}。它拿回了多少比例？',
    ],
    solution: md`
沿著地板的部分不變。垂直於地板的速率，來的時候是 {inward}，離開時是 {outward}。

$$e = \frac{\val{outward}}{\val{inward}} = \val{answer}$$
    `,
    mistakes: {
      speeds: '你比的是整個速率。恢復係數只比較垂直於地板的部分。',
      lost: '這是損失的比例。恢復係數是拿回來的比例。',
      upsideDown: '分子分母顛倒了：大於 1 的話，球會越彈越快。要用離開的速率除以來的速率。',
      sign: md`
大小對了。公式本身就會讓球回頭，所以 $e$ 是正的。
      `,
    },
  },
  'bounce-or-not': {
    prompt: md`
在這個影格，球和牆重疊了。單位法向量 $\n = \val{n}$ 從牆指向球，而 $\v = \val{v}$。如果 $e = 1$，遊戲該怎麼處理速度？
    `,
    options: {
      reflect: md`
反射，變成 $\val{reflected}$
      `,
      reverse: md`
整個反過來，變成 $\val{reversed}$
      `,
      keep: '維持不變',
    },
    hints: [
      '光是重疊還不夠。球是正要進去，還是正要出來？',
      md`
看看 $\v \cdot \n$ 的正負號。
      `,
    ],
    solution: md`
$$\begin{aligned} \v \cdot \n &= \factor{v1} \cdot \factor{n1} + \factor{v2} \cdot \factor{n2} \\ &= \val{amount} \end{aligned}$$

負的表示正在靠近，要反射。正的表示正在離開，別動它。
    `,
    mistakes: {
      again: md`
這裡 $\v \cdot \n = \val{amount}$，球已經在往外走了。再翻一次，它又會往裡面去：球就是這樣卡住的。
      `,
      missed: md`
這裡 $\v \cdot \n = \val{amount}$，球還在往牆裡走。放著不管，它就穿過去了。
      `,
      negated,
    },
  },
  paddle: {
    prompt:
      '一顆球以每秒 {fall} 個單位鉛直落下，撞上以每秒 {rise} 個單位上升的水平擋板，恢復係數是 {e}。站在旁邊看，球反彈後上升的速率是多少？',
    hints: [
      '坐到擋板上。你看到球以多快的速率衝過來？',
      '球以 {closing} 衝過來，離開的速率是它的 {e} 倍。最後別忘了下車。',
    ],
    solution: md`
1. 上車：從擋板上看，球衝過來的速率是 $\val{fall} + \val{rise} = \val{closing}$。
2. 反彈：球離開的速率是 $\val{e} \cdot \val{closing} = \val{rebound}$。
3. 下車：站在旁邊看是 $\val{rebound} + \val{rise} = \val{answer}$。
    `,
    mistakes: {
      fixed: '這是擋板靜止時的反彈。這塊擋板正往上迎向球。',
      stillRiding: '這是從擋板上看到的速率。還要下車：把擋板自己的速度加回去。',
      neverOn: '你最後有加上擋板的速率，但一開始也要算進去。從擋板上看，球是以 {closing} 衝過來的。',
      perfect: '這是完全彈性的反彈。從擋板上看，球的速率只剩原來的 {e} 倍。',
    },
  },
} satisfies typeof en;
