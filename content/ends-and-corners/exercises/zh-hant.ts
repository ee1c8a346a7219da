import type en from './en.ts';

const md = String.raw;

const oneRadius = '你只算了一個半徑。兩顆球碰到時，球心的距離是兩個半徑的和：{r1} + {r2}。';

export default {
  share: {
    prompt: md`
一面牆從 $\val{tail}$ 到 $\val{head}$。球碰到這面牆所在的直線時，球心在 $\val{center}$。以起點為 0、終點為 1，接觸點的比例 $s$ 是多少？答案可能小於 0 或大於 1。
    `,
    hints: [
      md`
兩個箭頭都從起點量起：$\A = \val{a}$，$\B = \val{b}$。
      `,
      md`
把 $\A \cdot \B$ 除以 $\B \cdot \B$。
      `,
    ],
    solution: md`
從起點量起，$\A = \val{a}$，$\B = \val{b}$。

$$s = \frac{\A \cdot \B}{\B \cdot \B} = \frac{\val{top}}{\val{bottom}} = \val{answer}$$

這個數介於 0 和 1 之間，才算撞在牆上。
    `,
    mistakes: {
      shadow: md`
這是影子的長度。要變成佔整面牆的比例，得再除以一次 $\norm{\B}$。
      `,
      undivided: md`
這是 $\A \cdot \B$。再除以 $\B \cdot \B$，終點才會剛好是 1。
      `,
      fromOrigin: md`
你把球心的位置直接當成 $\A$ 了。$\A$ 是從牆的起點出發的，要先減掉起點。
      `,
      lengths: md`
你拿 $\A$ 的全長去和牆比了。要算的只有它的影子，請用內積。
      `,
    },
  },
  'point-time': {
    prompt: md`
一顆球的半徑是 {r}，速度是 $\v = \val{v}$。從牆的端點指向球心的箭頭是 $\A_0 = \val{a}$。球什麼時候碰到這個端點？
    `,
    unit: '秒',
    hints: [
      md`
你需要三個數：$\norm{\v}^2$、$\A_0 \cdot \v$ 和 $\A_0 \times \v$。
      `,
      md`
它們分別是 {squared}、{b} 和 {area}。接著算 $D = r^2\norm{\v}^2 - (\A_0 \times \v)^2$。
      `,
      md`
$D = \val{discriminant}$，較早的時間是 $(-\A_0 \cdot \v - \sqrt{D}) \,/\, \norm{\v}^2$。
      `,
    ],
    solution: md`
這裡 $\norm{\v}^2 = \val{squared}$，$\A_0 \cdot \v = \val{b}$，$\A_0 \times \v = \val{area}$。

$$\begin{aligned} D &= \val{r}^2 \cdot \val{squared} - \factor{area}^2 = \val{discriminant} \\[0.3em] t &= \frac{\val{minusB} - \val{root}}{\val{squared}} = \val{answer} \end{aligned}$$
    `,
    mistakes: {
      later: md`
這是較晚的時間，也就是球脫離的時刻。碰撞時間要用減的：減掉 $\sqrt{D}$。
      `,
      nearest: md`
這是球心離端點最近的時刻。球的邊緣更早就碰到了，分子還要減掉 $\sqrt{D}$。
      `,
      headOn: '如果球正對著端點飛，這樣就對了。但這顆球偏向一邊，距離縮短得比較慢。',
      noRoot: md`
你直接減掉 $D$ 了。公式要的是它的平方根。
      `,
      notSquared: md`
這是球走的距離。要算時間，分母是 $\norm{\v}^2$，不是 $\norm{\v}$。
      `,
    },
  },
  graze: {
    prompt: md`
牆的端點在 $\val{end}$，球的半徑是 {r}。拖曳 $\v$，讓**判別式等於零**，而且接觸發生在未來。路徑可以有 {tolerance} 以內的誤差。
    `,
    hints: [
      md`
$D = \norm{\v}^2\,(r^2 - h^2)$，其中 $h$ 是路徑和端點的距離。$h$ 得是多少？
      `,
      '想像一個以端點為圓心、半徑 {r} 的圓。路徑要剛好和它相切，切在哪一側都可以。',
    ],
    solution: md`
路徑和端點剛好相距一個半徑時，判別式是零，也就是擦過。這裡 $\A_0 = \val{a}$，其中一個解是 $\v = \val{velocity}$，長度為 {r}。這時 $\A_0 \times \v = \val{area}$，所以

$$D = \val{r}^2 \cdot \val{r}^2 - \factor{area}^2 = 0$$
    `,
    mistakes: {
      away: '這顆球沒有在靠近端點，接下來不會有接觸。讓它朝端點飛，再稍微偏一邊。',
      hits: md`
路徑和端點相距 {h}，比半徑小，所以 $D$ 是正的，球會撞上。再瞄偏一點。
      `,
    },
    miss: md`
路徑和端點相距 {h}，比半徑大，所以 $D$ 是負的，球碰不到。再瞄近一點。
    `,
    figure: {
      title: '球和牆的端點',
      handles: { velocity: '速度' },
      summary: '球在 {ball}，速度是 {velocity}。它的路徑和位於 {point} 的端點相距 {h}。',
    },
  },
  'which-part': {
    prompt: md`
這顆球的半徑是 1，它會在比例 $s = \val{s}$ 的地方碰到牆所在的直線。它的路徑和牆的起點相距 {tailH}，和終點相距 {headH}。它最先撞到什麼？
    `,
    options: { face: '牆面', tail: '起點', head: '終點', nothing: '什麼都撞不到' },
    hints: [
      md`
先試牆面。$s$ 介於 0 和 1 之間嗎？
      `,
      '如果不是，再試端點。路徑和哪個端點的距離小於半徑？',
    ],
    solution: md`
照順序問下面的問題，一答「是」就停。

1. $s = \val{s}$ 介於 0 和 1 之間嗎？是的話，球撞到牆面。
2. {tailH} 或 {headH} 小於半徑嗎？是的話，球撞到那個端點。

兩題都答「不是」，就是撞不到這面牆。
    `,
    mistakes: {
      phantom: md`
這就是幽靈碰撞。$s = \val{s}$ 的地方只有延伸出去的直線，沒有牆。
      `,
      noEnds: '的確沒撞到牆面，但路徑離其中一個端點不到一個半徑。不檢查端點，球就會穿過去。',
      faceFirst: md`
球是離那個端點很近，但 $s = \val{s}$ 介於 0 和 1 之間，它會先撞到牆面。
      `,
      tooFar: '路徑和那個端點的距離一直大於半徑，球碰不到它。',
    },
    figure: { title: '這一題的球和牆', summary: '牆從 {tail} 到 {head}。球在 {ball}，速度是 {velocity}。' },
  },
  'corner-bounce': {
    prompt: md`
一顆半徑 5 的球以 $\v = \val{v}$ 撞上一面水平牆的端點。端點在 $\val{end}$，球心在 $\val{center}$。完全彈性反彈之後，速度是多少？
    `,
    hints: [
      '在端點，法向量從端點指向球心。',
      md`
那個箭頭是 $\val{a}$，所以 $\n = \val{n}$。接著做反射。
      `,
    ],
    solution: md`
從端點到球心是 $\val{a}$，除以半徑得到 $\n = \val{n}$，所以 $\v \cdot \n = \val{amount}$。

$$\begin{aligned} \mathbf{v}' &= \val{v} + \val{push}\,\val{n} \\ &= \val{answer} \end{aligned}$$
    `,
    mistakes: {
      wallNormal: '你用的是牆面的法向量。端點推球的方向，是從端點指向球心。',
      notUnit: '法向量的方向對了，但長度是 5。請先除以半徑。',
      negated: '只有正對著端點撞上去，球才會原路折返。先找出法向量，再做反射。',
    },
  },
  'two-balls': {
    prompt:
      '半徑分別是 {r1} 和 {r2} 的兩顆球，正對著彼此滾過去，球心相距 {gap}。第一顆每秒走 {speed} 個單位，第二顆每秒走 {otherSpeed} 個單位。它們什麼時候碰在一起？',
    unit: '秒',
    hints: [
      '坐到第二顆球上。你看到第一顆以多快的速率過來？',
      '它以 {closing} 過來。兩顆球碰到時，球心相距多遠？',
    ],
    solution: md`
從第二顆球上看，第一顆以 $\val{speed} + \val{otherSpeed} = \val{closing}$ 的速率過來。球心相距 $\val{r1} + \val{r2} = \val{r}$ 時就會碰到。正面對撞不需要二次方程式：

$$t = \frac{\val{gap} - \val{r}}{\val{closing}} = \val{answer}$$
    `,
    mistakes: {
      later: '這是它們互相穿過之後、再度分開的時刻。要取較早的時間。',
      centres: '這是兩個球心相遇的時刻。球的邊緣更早就碰到了。',
      firstRadius: oneRadius,
      secondRadius: oneRadius,
      standing: '這是第二顆球靜止時的答案。請改用相對速度。',
    },
  },
} satisfies typeof en;
